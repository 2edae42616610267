# Pow on opencv 5.1.0: wrong values on some inputs when integer and exponent_dtype in ['float16', 'float32'] and exponent in [None, 0.5]
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[2, 6]]], "int64")
Y = np.array([[0.792]], "float16")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int64[1,1,2] X) => (int64[?,?,?] Z) { Z = Pow(X, Y) }')
model.graph.initializer.extend([from_array(Y, "Y")])
expected = np.array([[[1.731463755, 4.133231314]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Z'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.866769686, equal_nan=True)
sys.exit(0 if right else 1)
