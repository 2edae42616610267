# QuantizeLinear on opencv 5.1.0: wrong values on some inputs when granularity == 'block' and not last_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

x = np.array([[[1, 2, 3]]], "float32")
y_scale = np.array([[[0.1, 0.03, 0.7]]], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[1,1,3] x) => (uint8[?,?,?] y) { y = QuantizeLinear<block_size=2>(x, y_scale) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale")])
expected = np.array([[[10, 67, 4]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(x, "x")
actual = net.forward(['y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
