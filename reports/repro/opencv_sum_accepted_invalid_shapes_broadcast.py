# Sum on opencv 5.1.0: accepts an invalid node: invalid == 'shapes_broadcast'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

data_0 = np.array([[1, 2, 3], [4, 5, 6]], "float32")
data_1 = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,3] data_0) => (float[?,?] sum) { sum = Sum(data_0, data_1) }')
model.graph.initializer.extend([from_array(data_1, "data_1")])
print('expected: an error, as the node breaks shapes_broadcast', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(data_0, "data_0")
    actual = net.forward(['sum'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
