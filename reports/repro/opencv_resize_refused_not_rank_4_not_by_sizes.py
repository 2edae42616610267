# Resize on opencv 5.1.0: refused whenever rank != 4 and not by_sizes
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[7, 15, -15, 13], [-1, 6, 3, -11]]], "float32")
scales = np.array([1, 1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,2,4] X) => (float[?,?,?] Y) { Y = Resize<mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[6.15625, 9.8671875, 16.3515625, 8.0625, -10.875, -11.8203125, 5.6015625, 15.953125], [-1.73828125, 0.69140625, 4.73046875, 6.55078125, 5.40234375, -0.48828125, -7.93359375, -12.4765625]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0003, equal_nan=True)
sys.exit(0 if right else 1)
