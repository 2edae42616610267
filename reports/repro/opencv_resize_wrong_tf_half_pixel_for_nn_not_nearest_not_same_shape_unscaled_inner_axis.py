# Resize on opencv 5.1.0: wrong values whenever coordinate_transformation_mode == 'tf_half_pixel_for_nn' and mode != 'nearest' and not same_shape and unscaled_inner_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

# Here the engine takes one reading of the ONNX text,
X = np.array([[[[1], [2]]]], "float32")
roi = np.zeros((0,), "float32")
scales = np.array([1, 1, 1, 3], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2,1] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_half_pixel_for_nn", mode="linear">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'untouched': (np.array([[[[1, 1, 1], [2, 2, 2]]]]), 7.6e-06),
    'spatial': (np.array([[[[1.5, 1.5, 1.5], [2, 2, 2]]]]), 1.2e-05),
    'literal': (np.array([[[[1.5, 1.5, 1.5], [2, 2, 2]]]]), 1.2e-05),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}

# and here another. It must keep to one.
X = np.array([[[1, 2]]], "float32")
roi = np.zeros((0,), "float32")
scales = np.zeros((0,), "float32")
sizes = np.array([1, 1, 2], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2] X) => (float[?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_half_pixel_for_nn", mode="linear">(X, roi, scales, sizes) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales"), from_array(sizes, "sizes")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'untouched': (np.array([[[1, 2]]]), 5.1e-06),
    'spatial': (np.array([[[1.5, 2]]]), 8.6e-06),
    'literal': (np.array([[[1.5, 2]]]), 8.6e-06),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting &= {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
