# LayerNormalization on opencv 5.1.0: imprecise on some inputs when pattern in ['equal', 'large_mean', 'square_limit']
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[2.6686522e+17], [-9.651709e+14], [-7.378697e+19], [-3.4907318e+12]], "float32")
Scale = np.array([[1.9803894], [-0.48103073], [1.5856109], [0.2790894]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[4,1] X) => (float[?,?] Y) { Y = LayerNormalization<axis=0>(X, Scale) }')
model.graph.initializer.extend([from_array(Scale, "Scale")])
expected = np.array([[1.154405713], [-0.2763743079], [-2.746342596], [0.1603580978]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1e-05, equal_nan=True)
sys.exit(0 if right else 1)
