# Resize on opencv 5.1.0: imprecise on some inputs when mode != 'nearest' and on_boundary
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[39, 32, 37, 45, 39, 45, 31, 36, 42], [37, 43, 36, 39, 43, 37, 44, 42, 35], [32, 35, 39, 44, 43, 37, 45, 35, 43], [43, 45, 41, 39, 44, 43, 43, 35, 39], [42, 33, 44, 39, 35, 42, 45, 39, 38]], [[37, 31, 44, 45, 36, 32, 35, 32, 31], [33, 41, 42, 45, 38, 32, 45, 32, 43], [38, 39, 39, 37, 45, 43, 44, 44, 33], [39, 37, 43, 39, 42, 35, 44, 44, 38], [40, 34, 45, 43, 42, 45, 37, 37, 32]]]], "uint8")
roi = np.array([0, 0, 0.125, 1, 1, 1, 0.875, 0.25], "float32")
scales = np.zeros((0,), "float32")
sizes = np.array([1, 2, 3, 5], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,2,5,9] X, float[8] roi, int64[4] sizes) => (uint8[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize", mode="linear">(X, roi, scales, sizes) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[38.5, 38.25, 41, 41.5, 36.5], [43, 40, 37, 43.5, 39], [38.5, 40.5, 42.5, 39.25, 42.5]], [[37, 36, 32, 41, 43], [33, 44, 43, 41, 39], [35, 40.5, 40, 41.5, 44]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(roi, "roi")
net.setInput(sizes, "sizes")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.000001, equal_nan=True)
sys.exit(0 if right else 1)
