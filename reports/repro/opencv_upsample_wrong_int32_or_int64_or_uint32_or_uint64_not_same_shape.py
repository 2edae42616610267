# Upsample on opencv 5.1.0: wrong values whenever dtype in ['int32', 'int64', 'uint32', 'uint64'] and not same_shape
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[7807479213955888770]]]], "int64")
scales = np.array([1, 1, 1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 4, opset_import: ["" : 9]>'
    'case (int64[1,1,1,1] X) => (int64[?,?,?,?] Y) { Y = Upsample<mode="nearest">(X, scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[7807479213955888770, 7807479213955888770]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
