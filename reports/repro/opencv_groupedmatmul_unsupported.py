# GroupedMatMul on opencv 5.1.0: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[1]], "float32")
weights = np.array([[[1]], [[2]], [[3]]], "float32")
group_indices = np.zeros((1, 0), "int64")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (float[1,1] input, int64[1,0] group_indices) => (float[?,?,?] output) { output = GroupedMatMul(input, weights, group_indices) }')
model.graph.initializer.extend([from_array(weights, "weights")])
expected = np.zeros((1, 0, 1))
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
net.setInput(group_indices, "group_indices")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
