# CausalConvWithState on opencv 5.1.0: wrong shape whenever dilation >= 2 and not pointwise
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
weight = np.array([[[1, 2]], [[3, 4]], [[5, 6]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (float[2,3,1] input) => (float[?,?,?] output, float[?,?,?] present_state) { output, present_state = CausalConvWithState<dilation=2>(input, weight) }')
model.graph.initializer.extend([from_array(weight, "weight")])
expected = np.array([[[0, 1], [0, 2], [0, 3]], [[0, 4], [0, 5], [0, 6]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
results = net.forward(['output', 'present_state'])
assert all(result is not None for result in results), "an output is missing"
actual = results[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
