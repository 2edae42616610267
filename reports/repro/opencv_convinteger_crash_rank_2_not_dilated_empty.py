# ConvInteger on opencv 5.1.0: crashes whenever rank == 2 and not dilated and empty
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

x = np.zeros((0, 1, 1, 1), "uint8")
w = np.array([[[[1]]]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[0,1,1,1] x) => (int32[?,?,?,?] y) { y = ConvInteger(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
expected = np.zeros((0, 1, 1, 1))
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(x, "x")
actual = net.forward(['y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
