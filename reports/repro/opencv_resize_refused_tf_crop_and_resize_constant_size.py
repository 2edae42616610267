# Resize on opencv 5.1.0: refused whenever coordinate_transformation_mode == 'tf_crop_and_resize' and constant_size
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[10, -5, -3, -13, 1, 14, 11, 2], [9, -12, 13, 2, 4, -5, -13, -13], [7, 5, -9, 15, -12, 3, -1, 12], [-11, 6, 10, -9, 11, -7, 1, 9], [14, 13, 5, 8, 7, 12, -6, -13], [13, 9, -15, 2, 11, -5, -4, -1]], [[1, 5, 15, -14, 2, -2, -1, -7], [4, -11, -11, -6, -11, -6, 9, -1], [-2, 8, 14, 4, -2, -15, -11, -1], [4, 8, 7, -3, -13, -4, 3, 2], [-14, -9, -15, -3, 5, -2, 1, 8], [12, -14, 3, 13, 15, 6, 10, 2]]]], "float32")
roi = np.array([0, 0, 0.25, -0.25, 1, 1, 1.5, 1.125], "float32")
sizes = np.array([1, 2, 3, 4], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,2,6,8] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize", mode="linear">(X, roi, , sizes) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(sizes, "sizes")])
expected = np.array([[[[0, -0.7604166667, -2, 0], [0, 5.083333333, 6.583333333, 0], [0, 0, 0, 0]], [[0, -5.5625, -8.416666667, 0], [0, -9.671875, 3.583333333, 0], [0, 0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.9e-05, equal_nan=True)
sys.exit(0 if right else 1)
