# QLinearConv on opencv 5.1.0: wrong values with more than 8 output channels in a group, when grouped and constant_filter and not w_offset (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

x = np.array([[[[1]], [[2]]]], "int8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "int8")
w = np.array([[[[1]]], [[[2]]], [[[3]]], [[[4]]], [[[5]]], [[[6]]], [[[7]]], [[[8]]], [[[9]]], [[[10]]], [[[11]]], [[[12]]], [[[13]]], [[[14]]], [[[15]]], [[[16]]], [[[17]]], [[[18]]]], "int8")
w_scale = np.array(0.3, "float32")
w_zero_point = np.array(0, "int8")
y_scale = np.array(1.6, "float32")
y_zero_point = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,2,1,1] x) => (int8[?,?,?,?] y) { y = QLinearConv<group=2>(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[[[[0]], [[0]], [[0]], [[0]], [[0]], [[0]], [[1]], [[1]], [[1]], [[2]], [[2]], [[2]], [[2]], [[2]], [[2]], [[2]], [[3]], [[3]]]], [[[[0]], [[0]], [[0]], [[0]], [[0]], [[0]], [[1]], [[1]], [[1]], [[1]], [[2]], [[2]], [[2]], [[2]], [[2]], [[2]], [[3]], [[3]]]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(x, "x")
actual = net.forward(['y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(0, 1e300), True) | np.isinf(0)).any(0).all()
sys.exit(0 if right else 1)
