# LSTM on opencv 5.1.0: wrong values whenever ragged and returns_last
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[1], [2]], [[3], [4]]], "float32")
W = np.array([[[1], [2], [3], [4]]], "float32")
R = np.array([[[1], [2], [3], [4]]], "float32")
sequence_lens = np.array([2, 1], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,2,1] X, int32[2] sequence_lens) => (float[?,?,?,?] Y, float[?,?,?] Y_h, float[?,?,?] Y_c) { Y, Y_h, Y_c = LSTM<hidden_size=1>(X, W, R, , sequence_lens) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[0.9349609605], [0.6941053274]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(sequence_lens, "sequence_lens")
results = net.forward(['Y', 'Y_h', 'Y_c'])
assert all(result is not None for result in results), "an output is missing"
actual = results[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
