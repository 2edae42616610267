# Resize on opencv 5.1.0: wrong values when exclude_outside and mode == 'linear' and enlarges and whole_scales
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-3, -1]]]], "float32")
scales = np.array([1, 1, 1, 4], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,1,2] X) => (float[?,?,?,?] Y) { Y = Resize<exclude_outside=1, mode="linear">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[-3, -3, -2.75, -2.25, -1.75, -1.25, -1, -1]]]])
atol = np.array([[[[2.1e-06, 1.8e-06, 3.9e-06, 3.7e-06, 3.4e-06, 3.1e-06, 5.8e-07, 6.9e-07]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
