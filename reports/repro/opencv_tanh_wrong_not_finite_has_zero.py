# Tanh on opencv 5.1.0: wrong values when not finite and has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[[[[5, -11], [np.nan, 8]], [[9, -4], [-0.0, np.nan]], [[-2, -0.0], [np.nan, -1]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,3,2,2] input) => (float[?,?,?,?,?] output) { output = Tanh(input) }')
expected = np.array([[[[[0.9999092043, -0.9999999994], [np.nan, 0.9999997749]], [[0.9999999695, -0.9993292997], [-0.0, np.nan]], [[-0.9640275801, -0.0], [np.nan, -0.761594156]]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.7e-07, equal_nan=True)
sys.exit(0 if right else 1)
