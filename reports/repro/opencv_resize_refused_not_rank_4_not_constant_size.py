# Resize on opencv 5.1.0: refused whenever rank != 4 and not constant_size
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[1]]], "float32")
sizes = np.array([1, 1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,1] X, int64[3] sizes) => (float[?,?,?] Y) { Y = Resize<coordinate_transformation_mode="half_pixel", mode="nearest", nearest_mode="round_prefer_floor">(X, , , sizes) }')
expected = np.array([[[1]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(sizes, "sizes")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
