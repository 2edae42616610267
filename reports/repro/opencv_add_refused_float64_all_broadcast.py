# Add on opencv 5.1.0: refused whenever dtype == 'float64' and all_broadcast
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

A = np.array([[[1]]], "float64")
B = np.array([[1], [2], [3], [4]], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[1,1,1] A) => (double[?,?,?] C) { C = Add(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[2], [3], [4], [5]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(A, "A")
actual = net.forward(['C'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.5e-15, equal_nan=True)
sys.exit(0 if right else 1)
