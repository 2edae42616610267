# Resize on opencv 5.1.0: wrong values whenever mode == 'cubic' and not antialias and on_boundary
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]]]], "float32")
roi = np.array([0, 0, 0, 0, 1, 1, 1, 1], "float32")
scales = np.array([1, 1, 1, 0.25], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1,12] X, float[8] roi, float[4] scales) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize", mode="cubic">(X, roi, scales) }')
expected = np.array([[[[1, 6.5, 12]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(roi, "roi")
net.setInput(scales, "scales")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00029, equal_nan=True)
sys.exit(0 if right else 1)
