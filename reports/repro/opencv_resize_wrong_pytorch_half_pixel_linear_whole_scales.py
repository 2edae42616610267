# Resize on opencv 5.1.0: wrong values when coordinate_transformation_mode == 'pytorch_half_pixel' and mode == 'linear' and whole_scales
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[14, -10]]]], "float32")
scales = np.array([1, 1, 1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,1,2] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="pytorch_half_pixel", mode="linear">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[14, 8, -4, -10]]]])
atol = np.array([[[[2.5e-05, 2.2e-05, 2.1e-05, 1.8e-05]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
