# Resize on opencv 5.1.0: wrong values when coordinate_transformation_mode in ['half_pixel', 'pytorch_half_pixel'] and mode == 'linear' and whole_scales and by_sizes
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[6, 3], [10, -4]]], "float32")
sizes = np.array([1, 2, 8], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,2,2] X) => (float[?,?,?] Y) { Y = Resize<mode="linear">(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([[[6, 6, 5.625, 4.875, 4.125, 3.375, 3, 3], [10, 10, 8.25, 4.75, 1.25, -2.25, -4, -4]]])
atol = np.array([[[1.1e-05, 1.1e-05, 8.5e-06, 8.1e-06, 7.7e-06, 7.3e-06, 5.3e-06, 5.3e-06], [1.8e-05, 1.8e-05, 1.4e-05, 1.3e-05, 1.2e-05, 1.2e-05, 7e-06, 7e-06]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
