# Upsample on opencv 5.1.0: imprecise whenever dtype == 'float64' and not same_shape
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-0.40366614152929714]]]], "float64")
scales = np.array([1, 1, 1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 4, opset_import: ["" : 9]>'
    'case (double[1,1,1,1] X) => (double[?,?,?,?] Y) { Y = Upsample<mode="nearest">(X, scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[-0.40366614152929714, -0.40366614152929714]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
