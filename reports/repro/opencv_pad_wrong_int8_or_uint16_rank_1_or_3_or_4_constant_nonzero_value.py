# Pad on opencv 5.1.0: wrong values on some inputs when dtype in ['int8', 'uint16'] and rank in [1, 3, 4] and mode == 'constant' and nonzero_value
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

data = np.array([17571], "uint16")
pads = np.array([0, 1], "int64")
constant_value = np.array(65535, "uint16")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint16[1] data) => (uint16[?] output) { output = Pad(data, pads, constant_value) }')
model.graph.initializer.extend([from_array(pads, "pads"), from_array(constant_value, "constant_value")])
expected = np.array([17571, 65535])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(data, "data")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
