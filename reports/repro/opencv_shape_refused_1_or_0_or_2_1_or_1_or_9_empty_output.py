# Shape on opencv 5.1.0: refused when end in [-1, 0, 2] and start in [-1, 1, 9] and empty_output
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

data = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 15]>'
    'case (float[1] data) => (int64[?] shape) { shape = Shape<end=0, start=1>(data) }')
expected = np.zeros((0,))
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(data, "data")
actual = net.forward(['shape'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
