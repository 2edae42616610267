# LayerNormalization on opencv 5.1.0: wrong values on some inputs when not negative_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import ctypes, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

X = np.array([1], "float32")
Scale = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1] X) => (float[?] Y, float[?] Mean) { Y, Mean = LayerNormalization<axis=0>(X, Scale) }')
model.graph.initializer.extend([from_array(Scale, "Scale")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
results = net.forward(['Y', 'Mean'])
assert all(result is not None for result in results), "an output is missing"
actual = results[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.7e-07, equal_nan=True)
sys.exit(0 if right else 1)
