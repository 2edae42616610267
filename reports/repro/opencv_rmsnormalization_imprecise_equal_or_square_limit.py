# RMSNormalization on opencv 5.1.0: imprecise on some inputs when pattern in ['equal', 'square_limit']
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[7.378697e+19], [3.4907318e+12]], "float32")
scale = np.array([[0.5888582], [-1.5826763]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[2,1] X) => (float[?,?] Y) { Y = RMSNormalization<axis=0>(X, scale) }')
model.graph.initializer.extend([from_array(scale, "scale")])
expected = np.array([[0.8327712347], [-1.058873031e-07]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.8e-06, equal_nan=True)
sys.exit(0 if right else 1)
