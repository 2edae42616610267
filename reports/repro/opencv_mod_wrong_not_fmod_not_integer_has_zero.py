# Mod on opencv 5.1.0: wrong values when not fmod and not integer and has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

A = np.array(-0.0, "float32")
B = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (float A) => (float C) { C = Mod(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array(0)
atol = np.array(2.4e-38)
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(A, "A")
actual = net.forward(['C'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True) and (np.signbit(actual) == np.signbit(expected)).ravel()[[0]].all()
sys.exit(0 if right else 1)
