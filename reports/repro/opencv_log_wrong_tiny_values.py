# Log on opencv 5.1.0: wrong values on some inputs when tiny_values
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[5.877472e-39], [1e-45]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1] input) => (float[?,?] output) { output = Log(input) }')
expected = np.array([[[-88.02969193], [-103.2789299]], [[-np.inf], [-np.inf]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(5e-05, 1e300), True) | np.isinf(5e-05)).any(0).all()
sys.exit(0 if right else 1)
