# LSTM on opencv 5.1.0: wrong values whenever clip == 0.75
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[1, 2]], [[3, 4]]], "float32")
W = np.array([[[1, 2], [3, 4], [5, 6], [7, 8]]], "float32")
R = np.array([[[1], [2], [3], [4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1,2] X) => (float[?,?,?,?] Y) { Y = LSTM<clip=0.75, hidden_size=1>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0.2760682437]]], [[[0.420822438]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.2e-05, equal_nan=True)
sys.exit(0 if right else 1)
