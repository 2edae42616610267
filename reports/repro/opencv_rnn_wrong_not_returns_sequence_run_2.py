# RNN on opencv 5.1.0: wrong values only on the second run, when not returns_sequence (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

W = np.array([[[0.4542216]]], "float32")
R = np.array([[[-0.02910984]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,1] X, float[1,2,1] initial_h) => (float[?,?,?] Y_h) { "", Y_h = RNN<hidden_size=1>(X, W, R, , , initial_h) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[-0.3408771776], [0.184412803]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
# run 1 of 2
X = np.array([[[0.101938054], [-0.71576834]]], "float32")
initial_h = np.array([[[-0.25810966], [0.56895053]]], "float32")
net.setInput(X, "X")
net.setInput(initial_h, "initial_h")
actual = net.forward(['Y_h'])[0]
# run 2 of 2
X = np.array([[[-0.718558], [0.4479356]]], "float32")
initial_h = np.array([[[0.98592514], [0.581075]]], "float32")
net.setInput(X, "X")
net.setInput(initial_h, "initial_h")
actual = net.forward(['Y_h'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.5e-07, equal_nan=True)
sys.exit(0 if right else 1)
