# com.microsoft.RotaryEmbedding on opencv 5.1.0: refused always
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[[1, 2]]], "float32")
position_ids = np.array([0], "int64")
cos_cache = np.array([[1]], "float32")
sin_cache = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,2] input, int64[1] position_ids) => (float[?,?,?] output) { output = com.microsoft.RotaryEmbedding(input, position_ids, cos_cache, sin_cache) }')
model.graph.initializer.extend([from_array(cos_cache, "cos_cache"), from_array(sin_cache, "sin_cache")])
expected = np.array([[[-1, 3]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
net.setInput(position_ids, "position_ids")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
