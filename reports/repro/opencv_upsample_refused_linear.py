# Upsample on opencv 5.1.0: refused whenever mode == 'linear'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-11, -4, 3, 10, 17], [-6, 1, 8, 15, -8], [-1, 6, 13, -10, -3]], [[4, 11, 18, -5, 2], [9, 16, -7, 0, 7], [14, -9, -2, 5, 12]]]], "float32")
scales = np.array([1, 1, 1, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 4, opset_import: ["" : 9]>'
    'case () => (float[?,?,?,?] Y) { Y = Upsample<mode="linear">(X, scales) }')
model.graph.initializer.extend([from_array(X, "X"), from_array(scales, "scales")])
expected = np.array([[[[-11, -4, 3, 10, 17], [-6, 1, 8, 15, -8], [-1, 6, 13, -10, -3]], [[4, 11, 18, -5, 2], [9, 16, -7, 0, 7], [14, -9, -2, 5, 12]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
