# Reshape on opencv 5.1.0: accepts an invalid node: invalid == 'allowzero_excludes_inferred'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

data = np.array([[1]], "float32")
shape = np.array([0, -1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[1,1] data) => (float[?,?] reshaped) { reshaped = Reshape<allowzero=1>(data, shape) }')
model.graph.initializer.extend([from_array(shape, "shape")])
print('expected: an error, as the node breaks allowzero_excludes_inferred', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(data, "data")
    actual = net.forward(['reshaped'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
