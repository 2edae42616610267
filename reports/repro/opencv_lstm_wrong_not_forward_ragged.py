# LSTM on opencv 5.1.0: wrong values whenever direction != 'forward' and ragged
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[1]], [[2]]], "float32")
W = np.array([[[1], [2], [3], [4]]], "float32")
R = np.array([[[1], [2], [3], [4]]], "float32")
sequence_lens = np.array([1], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1,1] X, int32[1] sequence_lens) => (float[?,?,?,?] Y) { Y = LSTM<direction="reverse", hidden_size=1>(X, W, R, , sequence_lens) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0.5491002435]]], [[[0]]]])
atol = np.array([[[[2.6e-06]]], [[[np.inf]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(sequence_lens, "sequence_lens")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
