# GRU on opencv 5.1.0: accepts an invalid node: invalid == 'weights_shape'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[1]]], "float32")
W = np.array([[[1], [2], [3]]], "float32")
R = np.array([[[1], [2], [3]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?] Y) { Y = GRU<hidden_size=2>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
print('expected: an error, as the node breaks weights_shape', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(X, "X")
    actual = net.forward(['Y'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
