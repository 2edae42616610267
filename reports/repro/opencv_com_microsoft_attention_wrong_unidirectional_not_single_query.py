# com.microsoft.Attention on opencv 5.1.0: wrong values whenever unidirectional and not single_query
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[[0.25, 0.5, -1, 0.75, 0.5], [0.25, -0.75, 0.5, -0.75, -1]], [[-1, 1, 0.25, -1, -0.5], [-0.25, 0.5, 0.25, -0.5, 0.5]]], "float32")
weights = np.array([[-0.5, 0.75, 1, 0.75, -0.5, -0.5, -0.75, -1, -0.75, -0.5, -0.5, 0.5, 0.25, 0.75, 1, 0.75, -0.5, 1, -0.75, -0.75, 1, -0.5, -0.5, -0.25, 0.5, 0.25, 0.75, -0.75], [-0.25, -1, -0.25, -0.75, 0.5, -0.5, -0.25, -0.75, -1, 1, -1, -0.25, -0.25, -1, 1, 0.75, -0.5, 0.25, -0.5, -0.5, 0.5, 0.75, 0.25, 0.5, 1, -0.5, 0.75, 0.25], [1, -1, -0.5, 1, 0.5, 0.5, -0.75, -0.25, -0.25, -1, 0.25, -0.5, -1, -0.75, -0.25, 0.25, 0.5, 0.25, 0.5, 0.5, 0.75, -1, -0.25, 0.25, -0.25, -1, 0.75, -1], [-0.5, -0.25, -0.75, 0.25, 0.5, 0.5, -0.25, -0.25, -0.5, -0.75, -0.25, -0.25, -0.5, 1, -0.25, 0.75, -0.5, -0.25, 0.25, -0.75, 1, 0.25, 1, -0.25, 0.5, 0.5, -0.75, 0.75], [-1, -0.25, 0.75, 0.75, 0.75, -0.75, -1, -0.75, 0.75, -0.5, -0.25, -0.75, -0.5, -0.5, -1, -0.5, 0.25, -0.5, -0.5, 0.75, -0.5, -0.5, 0.5, 0.25, 1, 0.5, 0.25, -0.25]], "float32")
bias = np.array([0.75, 0.25, -0.5, -0.5, -0.5, 1, -0.75, 0.25, -0.25, -1, -0.75, 0.5, 0.25, 0.75, 0.25, -0.5, -0.75, -0.75, -0.5, -0.25, 0.25, 0.5, 0.75, -0.75, 0.25, -0.75, -0.25, -1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,2,5] input) => (float[?,?,?] output) { output = com.microsoft.Attention<num_heads=2, qkv_hidden_sizes=[8, 8, 12], unidirectional=1>(input, weights, bias) }')
model.graph.initializer.extend([from_array(weights, "weights"), from_array(bias, "bias")])
expected = np.array([[[-1.875, -1.0625, -1.5, -1.375, 0.5, 1.6875, 2, -0.875, 2, 0.6875, -0.875, 0.375], [-1.219916992, -0.6179793873, -0.8449169918, -0.8602919221, 0.4064167131, 0.9154378831, 1.470936674, -0.920026666, 1.302086677, 0.2597466728, -0.7061500024, -0.08652332672]], [[-0.25, -0.9375, -0.125, 0.5, -0.8125, 1.5, 0.1875, 0.1875, -0.3125, -2.5, 0.5625, -0.875], [-0.3389288632, -0.9375, -0.6141087477, 0.5444644316, -0.4567845471, 0.699640231, 0.5230197837, -0.0221998648, 0.4424195133, -1.703140514, 0.604439973, -1.252459757]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.9e-05, equal_nan=True)
sys.exit(0 if right else 1)
