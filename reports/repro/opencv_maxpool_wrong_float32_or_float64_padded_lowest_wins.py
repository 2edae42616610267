# MaxPool on opencv 5.1.0: wrong values whenever dtype in ['float32', 'float64'] and padded and lowest_wins
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[-np.inf, -np.inf]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2] X) => (float[?,?,?] Y) { Y = MaxPool<auto_pad="SAME_UPPER", kernel_shape=[2]>(X) }')
expected = np.array([[[-np.inf, -np.inf]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
