# Resize on opencv 5.1.0: refused whenever not has_mode
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[2], [3], [-4]], [[-5], [-1], [-6]]]], "float32")
scales = np.array([1, 1, 2, 3], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,2,3,1] X) => (float[?,?,?,?] Y) { Y = Resize(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[2, 2, 2], [2, 2, 2], [3, 3, 3], [3, 3, 3], [-4, -4, -4], [-4, -4, -4]], [[-5, -5, -5], [-5, -5, -5], [-1, -1, -1], [-1, -1, -1], [-6, -6, -6], [-6, -6, -6]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
