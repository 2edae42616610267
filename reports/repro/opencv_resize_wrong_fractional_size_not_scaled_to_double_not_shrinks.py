# Resize on opencv 5.1.0: wrong values on some inputs when fractional_size and not scaled_to_double and not shrinks
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-7], [-7], [-13], [3], [9]]]], "float32")
roi = np.array([0, 0, 0, 0, 1, 1, 1, 1], "float32")
scales = np.array([1, 1, 1.875, 1.75], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,5,1] X, float[8] roi, float[4] scales) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize", mode="linear">(X, roi, scales) }')
expected = np.array([[[[-7], [-7], [-7], [-10], [-13], [-5], [3], [6], [9]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(roi, "roi")
net.setInput(scales, "scales")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.1e-05, equal_nan=True)
sys.exit(0 if right else 1)
