# CausalConvWithState on opencv 5.1.0: wrong dtype whenever dtype == 'float16' and pointwise
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float16")
weight = np.array([[[1]], [[2]], [[3]]], "float16")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 27]>'
    'case (float16[2,3,1] input) => (float16[?,?,?] output, float16[?,?,?] present_state) { output, present_state = CausalConvWithState(input, weight) }')
model.graph.initializer.extend([from_array(weight, "weight")])
expected = np.zeros((2, 3, 0))
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output', 'present_state'])[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
