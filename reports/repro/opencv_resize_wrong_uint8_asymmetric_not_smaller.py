# Resize on opencv 5.1.0: wrong shape whenever dtype == 'uint8' and coordinate_transformation_mode == 'asymmetric' and keep_aspect_ratio_policy == 'not_smaller'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[2]], [[1]]]], "uint8")
sizes = np.array([2, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[1,2,1,1] X, int64[2] sizes) => (uint8[?,?,?,?] Y) { Y = Resize<antialias=0, axes=[1, 2], coordinate_transformation_mode="asymmetric", keep_aspect_ratio_policy="not_smaller", mode="nearest", nearest_mode="round_prefer_floor">(X, , , sizes) }')
expected = np.array([[[[2]], [[1]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(sizes, "sizes")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
