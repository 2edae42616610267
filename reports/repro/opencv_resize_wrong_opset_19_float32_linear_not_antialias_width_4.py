# Resize on opencv 5.1.0: wrong values with exactly 4 input cells along the last resized axis, when opset == 19 and dtype == 'float32' and mode == 'linear' and not antialias (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[11, -9, 12, -9], [-1, 15, -14, -15]]]], "float32")
scales = np.array([1, 1, 1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,1,2,4] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="half_pixel_symmetric", mode="linear">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[11, 6, -4, -3.75, 6.75, 6.75, -3.75, -9], [-1, 3, 11, 7.75, -6.75, -14.25, -14.75, -15]]]])
atol = np.array([[[[3e-05, 2.8e-05, 2.7e-05, 2.9e-05, 2.9e-05, 2.9e-05, 2.9e-05, 2.5e-05], [2.8e-06, 2e-05, 2.4e-05, 4e-05, 4e-05, 4e-05, 4e-05, 4.1e-05]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
