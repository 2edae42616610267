# Reshape on opencv 5.1.0: refused whenever empty and output_rank == 3
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

data = np.zeros((0, 1, 1), "float32")
shape = np.array([1, 0, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[0,1,1] data) => (float[?,?,?] reshaped) { reshaped = Reshape<allowzero=1>(data, shape) }')
model.graph.initializer.extend([from_array(shape, "shape")])
expected = np.zeros((1, 0, 0))
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(data, "data")
actual = net.forward(['reshaped'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
