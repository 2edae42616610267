# Xor on opencv 5.1.0: accepts an invalid node: invalid == 'shapes_broadcast'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

A = np.array([[False, False, False], [False, True, False]], "bool")
B = np.array([True, False], "bool")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (bool[2,3] A) => (bool[?,?] C) { C = Xor(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
print('expected: an error, as the node breaks shapes_broadcast', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(A, "A")
    actual = net.forward(['C'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
