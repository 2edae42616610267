# Mod on opencv 5.1.0: accepts an invalid node: invalid == 'fmod_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

A = np.array(1, "float32")
B = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float A) => (float C) { C = Mod<fmod=2>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
print('expected: an error, as the node breaks fmod_known', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(A, "A")
    actual = net.forward(['C'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
