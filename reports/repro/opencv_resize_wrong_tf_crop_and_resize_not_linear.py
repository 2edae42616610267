# Resize on opencv 5.1.0: wrong values on some inputs when coordinate_transformation_mode == 'tf_crop_and_resize' and mode != 'linear'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-5, -10], [-3, 4], [15, -11], [-7, -2]]], [[[1, 9], [-12, -8], [-13, -14], [-6, -16]]]], "float32")
roi = np.array([0, 0, 0.25, -0.25, 1, 1, 1.5, 1.125], "float32")
scales = np.array([1, 1, 0.75, 4], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[2,1,4,2] X, float[8] roi, float[4] scales) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize", extrapolation_value=0.0, mode="nearest", nearest_mode="round_prefer_floor">(X, roi, scales) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi': (np.array([[[[0, 0, -3, -3, 4, 4, 4, 0], [0, 0, -7, -7, -2, -2, -2, 0], [0, 0, 0, 0, 0, 0, 0, 0]]], [[[0, 0, -12, -12, -8, -8, -8, 0], [0, 0, -6, -6, -16, -16, -16, 0], [0, 0, 0, 0, 0, 0, 0, 0]]]]), 0),
    'crop_size=times_roi, resize_scale=given': (np.array([[[[0, 0, -3, -3, -3, -3, 4, 4, 4, 4, 0], [0, 0, -7, -7, -7, -7, -2, -2, -2, -2, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]], [[[0, 0, -12, -12, -12, -12, -8, -8, -8, -8, 0], [0, 0, -6, -6, -6, -6, -16, -16, -16, -16, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(roi, "roi")
net.setInput(scales, "scales")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
