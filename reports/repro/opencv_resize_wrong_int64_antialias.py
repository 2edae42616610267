# Resize on opencv 5.1.0: wrong values on some inputs when dtype == 'int64' and antialias
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[4, 16], [-18, 35], [29, -4]]]], "int64")
scales = np.array([1, 1, 1, 4], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (int64[1,1,3,2] X) => (int64[?,?,?,?] Y) { Y = Resize<antialias=1, coordinate_transformation_mode="half_pixel_symmetric", exclude_outside=1, mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[1.938931298, 3.038167939, 5.272563177, 8.350498339, 11.64950166, 14.72743682, 16.96183206, 18.0610687], [-27.10305344, -22.2480916, -12.37951264, 1.214700997, 15.785299, 29.37951264, 39.2480916, 44.10305344], [34.66793893, 31.64503817, 25.50045126, 17.03612957, 7.963870432, -0.5004512635, -6.645038168, -9.667938931]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.963871432, equal_nan=True)
sys.exit(0 if right else 1)
