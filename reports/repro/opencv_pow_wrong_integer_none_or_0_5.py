# Pow on opencv 5.1.0: wrong values when integer and exponent in [None, 0.5]
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array(5, "int32")
Y = np.array(0.5, "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int32 X) => (int32 Z) { Z = Pow(X, Y) }')
model.graph.initializer.extend([from_array(Y, "Y")])
expected = np.array(2.236067977)
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Z'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.763933023, equal_nan=True)
sys.exit(0 if right else 1)
