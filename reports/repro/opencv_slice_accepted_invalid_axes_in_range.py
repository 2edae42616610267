# Slice on opencv 5.1.0: accepts an invalid node: invalid == 'axes_in_range'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

data = np.array([[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]], [[11, 12, 13, 14, 15], [16, 17, 18, 19, 20]]], "float32")
starts = np.array([2], "int64")
ends = np.array([9223372036854775807], "int64")
axes = np.array([3], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,2,5] data) => (float[?,?,?] output) { output = Slice(data, starts, ends, axes) }')
model.graph.initializer.extend([from_array(starts, "starts"), from_array(ends, "ends"), from_array(axes, "axes")])
print('expected: an error, as the node breaks axes_in_range', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(data, "data")
    actual = net.forward(['output'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
