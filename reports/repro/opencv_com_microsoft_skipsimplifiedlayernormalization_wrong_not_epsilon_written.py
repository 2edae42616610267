# com.microsoft.SkipSimplifiedLayerNormalization on opencv 5.1.0: wrong values on some inputs when not epsilon_written
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[0.0007457399], [-0.0018401697], [-0.0009773928]], "float32")
skip = np.array([[0.001666661], [0.0011363494], [-0.0013867394]], "float32")
gamma = np.array([0.8149038], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[3,1] input, float[3,1] skip) => (float[?,?] output) { output = com.microsoft.SkipSimplifiedLayerNormalization(input, skip, gamma) }')
model.graph.initializer.extend([from_array(gamma, "gamma")])
expected = np.array([[0.8149037257], [-0.8149029732], [-0.8149037228]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
net.setInput(skip, "skip")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
