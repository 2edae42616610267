# Loop on opencv 5.1.0: refused always
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

b = np.array([1, 2, 3], "int64")
M = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64[3] b) => (int64[?] outputs_0) {'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, int64[3] x) => (bool more, int64[3] y) <int64[3] w = {2, -1, -2}> { more = Identity(going)  y = Mul(x, w) }>(M, , b)'
    '}')
model.graph.initializer.extend([from_array(M, "M")])
expected = np.array([1, 2, 3])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(b, "b")
actual = net.forward(['outputs_0'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
