# DFT on opencv 5.1.0: wrong shape whenever rank != 3 and last_axis and default_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[1], [2]], "float32")
dft_length = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[2,1] input) => (float[?,?] output) { output = DFT(input, dft_length) }')
model.graph.initializer.extend([from_array(dft_length, "dft_length")])
expected = np.array([[1, 0]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3e-06, equal_nan=True)
sys.exit(0 if right else 1)
