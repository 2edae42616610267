# Mod on opencv 5.1.0: wrong values when dtype in ['int64', 'uint64'] and fmod and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

A = np.array(9223372036854775806, "int64")
B = np.array(5, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64 A, int64 B) => (int64 C) { C = Mod<fmod=1>(A, B) }')
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(A, "A")
net.setInput(B, "B")
actual = net.forward(['C'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
