# BatchNormalization on opencv 5.1.0: refused whenever training_mode
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[1]], "float32")
scale = np.array([1], "float32")
B = np.array([1], "float32")
input_mean = np.array([1], "float32")
input_var = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[1,1] X) => (float[?,?] Y, float[?] running_mean, float[?] running_var) { Y, running_mean, running_var = BatchNormalization<training_mode=1>(X, scale, B, input_mean, input_var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(input_mean, "input_mean"), from_array(input_var, "input_var")])
expected = np.array([[1]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
results = net.forward(['Y', 'running_mean', 'running_var'])
assert all(result is not None for result in results), "an output is missing"
actual = results[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00035, equal_nan=True)
sys.exit(0 if right else 1)
