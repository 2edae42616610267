# Resize on opencv 5.1.0: wrong values when exclude_outside and antialias and not whole_scales
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-2], [3], [-1]]]], "float32")
sizes = np.array([1, 1, 1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,3,1] X) => (float[?,?,?,?] Y) { Y = Resize<antialias=1, exclude_outside=1, mode="linear">(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([[[[0.4285714286]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2e-06, equal_nan=True)
sys.exit(0 if right else 1)
