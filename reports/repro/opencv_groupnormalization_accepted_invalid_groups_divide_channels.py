# GroupNormalization on opencv 5.1.0: accepts an invalid node: invalid == 'groups_divide_channels'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[1], [2], [3], [4], [5], [6]]], "float32")
scale = np.array([1, 2, 3, 4, 5, 6], "float32")
bias = np.array([1, 2, 3, 4, 5, 6], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[1,6,1] X) => (float[?,?,?] Y) { Y = GroupNormalization<num_groups=4>(X, scale, bias) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(bias, "bias")])
print('expected: an error, as the node breaks groups_divide_channels', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(X, "X")
    actual = net.forward(['Y'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
