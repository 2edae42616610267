# com.microsoft.MatMulNBits on opencv 5.1.0: refused whenever not constant_right
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

A = np.array([1, 2, 3, 4, 5, 6, 7, 8, 9], "float32")
B = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]]], "uint8")
scales = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[9] A, uint8[1,1,8] B, float[1,1] scales) => (float[?] Y) { Y = com.microsoft.MatMulNBits<K=9, N=1, accuracy_level=0, bits=4, block_size=16>(A, B, scales) }')
expected = np.array([-265])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(A, "A")
net.setInput(B, "B")
net.setInput(scales, "scales")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00046, equal_nan=True)
sys.exit(0 if right else 1)
