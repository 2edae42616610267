# GroupNormalization on opencv 5.1.0: wrong values on some inputs when dtype == 'float32' and pattern == 'large_mean'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-999998.44]], [[-1.0000005e+06]], [[-1.0000011e+06]]], [[[-999998.5]], [[-999999.2]], [[-1.0000011e+06]]]], "float32")
scale = np.array([-1.7318846, 1.2503376, -0.28003234], "float32")
bias = np.array([0.5201358, -0.66599244, 1.2890928], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[2,3,1,1] X) => (float[?,?,?,?] Y) { Y = GroupNormalization<num_groups=1>(X, scale, bias) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(bias, "bias")])
expected = np.array([[[[-1.867878962]], [[-1.187739001]], [[1.558363121]]], [[[-1.200447126]], [[-0.1972458918]], [[1.672280725]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.6, equal_nan=True)
sys.exit(0 if right else 1)
