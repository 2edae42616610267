# Resize on opencv 5.1.0: imprecise when mode == 'linear' and not antialias and not whole_scales and not shrinks
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[15, 6, 13], [15, -11, -7]]]], "float32")
scales = np.array([1, 1, 1, 1.75], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,2,3] X) => (float[?,?,?,?] Y) { Y = Resize<mode="linear">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[[[15, 11.78571429, 6.642857143, 9.5, 13], [15, 5.714285714, -9.142857143, -9, -7]]]]), np.array([[[[3.4e-05, 2.5e-05, 2.2e-05, 2.2e-05, 2.9e-05], [3.4e-05, 3e-05, 2.9e-05, 2.1e-05, 1.6e-05]]]])),
    'resize_scale=size_ratio': (np.array([[[[15, 11.4, 6, 10.2, 13], [15, 4.6, -11, -8.6, -7]]]]), np.array([[[[3.4e-05, 2.4e-05, 3.3e-05, 2.2e-05, 2.9e-05], [3.4e-05, 3e-05, 3.6e-05, 2e-05, 1.6e-05]]]])),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
