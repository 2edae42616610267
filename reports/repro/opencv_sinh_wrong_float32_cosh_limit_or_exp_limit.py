# Sinh on opencv 5.1.0: wrong values whenever dtype == 'float32' and pattern in ['cosh_limit', 'exp_limit']
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[-87.96748, 86.97035, 88.47033], [86.72284, 88.72283, 87.21857], [-88.21855, 87.4675, -87.71713]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3,3] input) => (float[?,?] output) { output = Sinh(input) }')
expected = np.array([[-7.993973131e+37, 2.949266666e+37, 1.321739366e+38], [2.302611087e+37, 1.701399269e+38, 3.78017866e+37], [-1.027543417e+38, 4.848663781e+37, -6.223527991e+37]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.9e+33, equal_nan=True)
sys.exit(0 if right else 1)
