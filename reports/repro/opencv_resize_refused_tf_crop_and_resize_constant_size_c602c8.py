# Resize on opencv 5.1.0: refused whenever coordinate_transformation_mode == 'tf_crop_and_resize' and constant_size
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-2], [-11], [-6], [-6]]], [[[-13], [-14], [6], [8]]]], "float32")
roi = np.array([-0.25, 0.25, 1.125, 1.5], "float32")
sizes = np.array([3, 2], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[2,1,4,1] X) => (float[?,?,?,?] Y) { Y = Resize<axes=[3, 2], coordinate_transformation_mode="tf_crop_and_resize", mode="linear">(X, roi, , sizes) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(sizes, "sizes")])
expected = np.array([[[[-8.75, -8.75, -8.75], [0, 0, 0]]], [[[-13.75, -13.75, -13.75], [0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
