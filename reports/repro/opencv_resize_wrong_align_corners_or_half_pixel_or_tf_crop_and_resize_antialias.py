# Resize on opencv 5.1.0: wrong values on some inputs when coordinate_transformation_mode in ['align_corners', 'half_pixel', 'tf_crop_and_resize'] and antialias
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1, 2]]]], "float32")
scales = np.array([1, 1, 1, 4], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,1,2] X) => (float[?,?,?,?] Y) { Y = Resize<antialias=1, coordinate_transformation_mode="align_corners", mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[1, 1.120991254, 1.263848397, 1.419825073, 1.580174927, 1.736151603, 1.879008746, 2]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.7e-05, equal_nan=True)
sys.exit(0 if right else 1)
