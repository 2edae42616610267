# ScatterElements on opencv 5.1.0: refused on some inputs when repeated_indices
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

data = np.array([1], "float32")
indices = np.array([0, 0], "int64")
updates = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (float[1] data, float[2] updates) => (float[?] output) { output = ScatterElements<reduction="add">(data, indices, updates) }')
model.graph.initializer.extend([from_array(indices, "indices")])
expected = np.array([4])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(data, "data")
net.setInput(updates, "updates")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
