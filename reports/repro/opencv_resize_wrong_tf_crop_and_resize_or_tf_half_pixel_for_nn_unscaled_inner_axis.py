# Resize on opencv 5.1.0: wrong values on some inputs when coordinate_transformation_mode in ['tf_crop_and_resize', 'tf_half_pixel_for_nn'] and unscaled_inner_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[2, -3]]]], "float32")
roi = np.array([0, 0, 0, 0.25, 1, 1, 1, 0.875], "float32")
scales = np.array([1, 1, 1, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1,2] X, float[8] roi, float[4] scales) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize", mode="linear">(X, roi, scales) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi': (np.array([[[[0.75, -2.375]]]]), 4.6e-06),
    'crop_size=times_roi, resize_scale=given': (np.array([[[[-0.8125]]]]), 4.4e-06),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(roi, "roi")
net.setInput(scales, "scales")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
