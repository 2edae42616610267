# Asinh on opencv 5.1.0: wrong values on some inputs when dtype == 'float32' and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[-5.537677e-10, -1.1754944e-38, -7.223245e+09], [-1.9999999, 4.245442e-29, -1.5332934e-19], [-9.421869e+28, -2.6087635e+19, -3.4028235e+38]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3,3] input) => (float[?,?] output) { output = Asinh(input) }')
expected = np.array([[-5.537676984e-10, -1.175494351e-38, -23.39371729], [-1.443635422, 4.245442029e-29, -1.53329339e-19], [-67.40856328, -45.40114031, -89.41598623]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
