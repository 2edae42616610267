# Loop on opencv 5.1.0: wrong shape always
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

table = np.array([1, 2], "float32")
M = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (float[?] outputs_0) {'
    '  outputs_0 = Loop<body=graph (int64 i, bool going) => (bool more, float row) { more = Identity(going)  row = Gather(table, i) }>(M, "")'
    '}')
model.graph.initializer.extend([from_array(table, "table"), from_array(M, "M")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
actual = net.forward(['outputs_0'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
