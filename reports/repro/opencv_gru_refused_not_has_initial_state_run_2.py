# GRU on opencv 5.1.0: refused only on the second run, when not has_initial_state (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

W = np.array([[[-0.37126246], [-0.40145656], [0.21172039]]], "float32")
R = np.array([[[-0.35304546], [-0.040247522], [-0.109273545]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,1] X) => (float[?,?,?,?] Y) { Y = GRU<hidden_size=1>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0.09085406141], [-0.01203238239]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
# run 1 of 2
X = np.array([[[0.8833296], [0.7794545]]], "float32")
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
# run 2 of 2
X = np.array([[[0.75930506], [-0.1161916]]], "float32")
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.8e-07, equal_nan=True)
sys.exit(0 if right else 1)
