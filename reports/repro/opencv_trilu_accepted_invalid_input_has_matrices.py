# Trilu on opencv 5.1.0: accepts an invalid node: invalid == 'input_has_matrices'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([1, 2, 3, 4], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[4] input) => (float[?] output) { output = Trilu(input) }')
print('expected: an error, as the node breaks input_has_matrices', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(input, "input")
    actual = net.forward(['output'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
