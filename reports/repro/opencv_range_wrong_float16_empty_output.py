# Range on opencv 5.1.0: wrong dtype whenever dtype == 'float16' and empty_output
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

start = np.array(0, "float16")
limit = np.array(0, "float16")
delta = np.array(1, "float16")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 27]>'
    'case (float16 limit) => (float16[?] output) { output = Range(start, limit, delta) }')
model.graph.initializer.extend([from_array(start, "start"), from_array(delta, "delta")])
expected = np.zeros((0,))
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(limit, "limit")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
