# Resize on opencv 5.1.0: imprecise on some inputs when coordinate_transformation_mode in ['half_pixel', 'pytorch_half_pixel', 'tf_half_pixel_for_nn'] and mode == 'linear' and not fractional_size and not whole_scales and not shrinks
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-3, 11, 15, -8], [-5, -4, 10, 7], [8, 14, 12, -10]]]], "float32")
roi = np.zeros((0,), "float32")
scales = np.zeros((0,), "float32")
sizes = np.array([1, 1, 3, 14], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,3,4] X) => (float[?,?,?,?] Y) { Y = Resize<mode="linear">(X, roi, scales, sizes) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales"), from_array(sizes, "sizes")])
expected = np.array([[[[-3, -3, 0, 4, 7.999999999999999, 11.285714285714286, 12.428571428571429, 13.571428571428571, 14.714285714285714, 10.07142857142857, 3.5, -3.0714285714285685, -8, -8], [-5, -5, -4.785714285714286, -4.5, -4.214285714285714, -3.0000000000000004, 1.0000000000000009, 4.999999999999999, 9, 9.357142857142858, 8.5, 7.642857142857143, 7, 7], [8, 8, 9.285714285714285, 11, 12.714285714285715, 13.857142857142858, 13.285714285714286, 12.714285714285715, 12.142857142857142, 7.285714285714283, 1, -5.285714285714283, -10, -10]]]])
atol = np.array([[[[8.046627046343069e-06, 8.046627046343069e-06, 1.7549310413962032e-05, 1.8775463108133827e-05, 2.0001615804970158e-05, 3.394910267819272e-05, 3.4562179026610884e-05, 3.517525537502905e-05, 3.578833172344721e-05, 3.1918287284715685e-05, 3.084540367764843e-05, 2.9772520072357533e-05, 2.1457672123581517e-05, 2.1457672123581517e-05], [1.3411045077238448e-05, 1.3411045077238448e-05, 1.2223209656619144e-05, 1.2069940569514603e-05, 1.1916671482410062e-05, 1.739604132685749e-05, 1.8315655847708383e-05, 1.923527036855927e-05, 2.0154884887633807e-05, 2.3258583889954453e-05, 2.2798776631305362e-05, 2.2338969371768096e-05, 1.8775463108133827e-05, 1.8775463108133827e-05], [2.1457672123581517e-05, 2.1457672123581517e-05, 2.858468465085005e-05, 2.9504299169924586e-05, 3.042391368899912e-05, 3.5328524459469056e-05, 3.5021986285259974e-05, 3.471544811282725e-05, 3.4408909942170875e-05, 2.9810837344133668e-05, 2.9504299169924586e-05, 2.9197760995715504e-05, 2.6822090154476896e-05, 2.6822090154476896e-05]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
