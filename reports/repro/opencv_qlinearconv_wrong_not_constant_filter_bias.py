# QLinearConv on opencv 5.1.0: wrong values on some inputs when not constant_filter and bias
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

x = np.array([[[90]]], "uint8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "uint8")
w = np.array([[[57]]], "int8")
w_scale = np.array(0.3, "float32")
w_zero_point = np.array(0, "int8")
y_scale = np.array(1.6, "float32")
y_zero_point = np.array(0, "uint8")
B = np.array([-576], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,1] x, float x_scale, uint8 x_zero_point, int8[1,1,1] w, float w_scale, int8 w_zero_point, float y_scale, uint8 y_zero_point, int32[1] B) => (uint8[?,?,?] y) { y = QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, B) }')
expected = np.array([[[255]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(x, "x")
net.setInput(x_scale, "x_scale")
net.setInput(x_zero_point, "x_zero_point")
net.setInput(w, "w")
net.setInput(w_scale, "w_scale")
net.setInput(w_zero_point, "w_zero_point")
net.setInput(y_scale, "y_scale")
net.setInput(y_zero_point, "y_zero_point")
net.setInput(B, "B")
actual = net.forward(['y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
