# Resize on opencv 5.1.0: wrong values whenever scaled_to_same_size and same_shape
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1], [2]]]], "float32")
scales = np.array([1, 1, 1.125, 1.25], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,1,2,1] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="half_pixel_symmetric", mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[[[1.043895748], [1.956104252]]]]), 3e-05),
    'resize_scale=size_ratio': (np.array([[[[1.091906722], [2.065843621]]]]), 7.7e-05),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
