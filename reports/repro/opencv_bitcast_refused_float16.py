# BitCast on opencv 5.1.0: refused whenever dtype == 'float16'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array(1, "float16")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 26]>'
    'case (float16 input) => (uint16 output) { output = BitCast<to=4>(input) }')
expected = np.array(15360)
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
