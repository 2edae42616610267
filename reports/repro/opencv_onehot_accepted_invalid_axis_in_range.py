# OneHot on opencv 5.1.0: accepts an invalid node: invalid == 'axis_in_range'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

indices = np.array([[0]], "float32")
depth = np.array(4, "int64")
values = np.array([0, 0], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1] indices) => (float[?,?] output) { output = OneHot<axis=3>(indices, depth, values) }')
model.graph.initializer.extend([from_array(depth, "depth"), from_array(values, "values")])
print('expected: an error, as the node breaks axis_in_range', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(indices, "indices")
    actual = net.forward(['output'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
