# ConstantOfShape on opencv 5.1.0: crashes whenever invalid == 'sizes_not_negative'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([2, -1], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (float[?] output) { output = ConstantOfShape(input) }')
model.graph.initializer.extend([from_array(input, "input")])
print('expected: an error, as the node breaks sizes_not_negative', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    actual = net.forward(['output'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
