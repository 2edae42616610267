# Resize on opencv 5.1.0: refused when outer_axes and not channels_last and has_axes
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8]], [[9, 10, 11, 12], [13, 14, 15, 16]]]], "float32")
scales = np.array([0.5, 0.5, 0.25], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2,4] X, float[3] scales) => (float[?,?,?,?] Y) { Y = Resize<axes=[-3, -2, -1], mode="linear">(X, , scales) }')
expected = np.array([[[[8.5]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(scales, "scales")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.3e-05, equal_nan=True)
sys.exit(0 if right else 1)
