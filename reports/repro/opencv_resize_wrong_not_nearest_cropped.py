# Resize on opencv 5.1.0: wrong values when mode != 'nearest' and cropped
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1]]]], "float32")
roi = np.array([0, 0, 0, 0.25, 1, 1, 1, 0.875], "float32")
sizes = np.array([1, 1, 1, 3], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,1,1] X, float[8] roi, int64[4] sizes) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize", mode="cubic">(X, roi, , sizes) }')
expected = np.array([[[[1, 1, 1]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(roi, "roi")
net.setInput(sizes, "sizes")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2e-05, equal_nan=True)
sys.exit(0 if right else 1)
