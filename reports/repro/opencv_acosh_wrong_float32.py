# Acosh on opencv 5.1.0: wrong values on some inputs when dtype == 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[2.023331e+38, 2.861422e+38, 2.4061594e+38], [1.430711e+38, 1.0116655e+38, 1.2030797e+38], [3.4028235e+38, 1.7014117e+38, 8.5070587e+37]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3,3] input) => (float[?,?] output) { output = Acosh(input) }')
expected = np.array([[88.89612587, 89.24269944, 89.0694126], [88.54955226, 88.20297869, 88.37626542], [89.41598623, 88.72283905, 88.02969187]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
