# MaxPool on opencv 5.1.0: wrong values on some inputs when same_padding and padded and second_output
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1, 2, 3]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1,3] X) => (float[?,?,?,?] Y, int64[?,?,?,?] Indices) { Y, Indices = MaxPool<auto_pad="SAME_UPPER", kernel_shape=[1, 3]>(X) }')
expected = np.array([[[[2, 3, 3]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
results = net.forward(['Y', 'Indices'])
assert all(result is not None for result in results), "an output is missing"
actual = results[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
