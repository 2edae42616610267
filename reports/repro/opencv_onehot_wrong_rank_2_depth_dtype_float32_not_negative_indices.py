# OneHot on opencv 5.1.0: wrong shape on some inputs when rank == 2 and depth_dtype == 'float32' and not negative_indices
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

indices = np.array([[0]], "float32")
depth = np.array(4.7, "float32")
values = np.array([0, 0], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1] indices, float depth, float[2] values) => (float[?,?,?] output) { output = OneHot(indices, depth, values) }')
expected = np.array([[[0, 0, 0, 0]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(indices, "indices")
net.setInput(depth, "depth")
net.setInput(values, "values")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
