# Cos on opencv 5.1.0: wrong values with more than 16 elements, when dtype == 'float32' and pattern in ['any_magnitude', 'largest', 'whole_limit']
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[1.104404e+16, -1.1159466e+07, -1.1633359e-29, -1.1393949e-11, 3.4383875e+29, -1.0929809e+25], [-3.6218626e-16, 3.6597163e-25, -1.0816759e+34, -3.510635e+11, 3.4743237e+20, -1.1754944e-38], [354.7326, 3.6979654e-34, -3.5844008e-07, 3.4028235e+38, -0.011276098, 1.1513032e-20]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3,6] input) => (float[?,?] output) { output = Cos(input) }')
expected = np.array([[0.9999144467, 0.4474510202, 1, 1, -0.8848629799, 0.06181335088], [1, 1, 0.9803222193, -0.3886141301, 0.3206857546, 1], [-0.96447042, 1, 1, 0.8530210398, 0.9999364255, 1]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-05, equal_nan=True)
sys.exit(0 if right else 1)
