# RoiAlign on opencv 5.1.0: imprecise when dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[-16, 24, 35, -57, 71, 43, -76, -2], [-1, 38, -46, 88, -58, -87, 3, -89], [70, 56, -15, 74, -47, -53, -51, -27], [6, -19, -68, 37, -42, 18, 62, 4], [-59, 33, -44, -80, 93, 48, 73, 55], [36, 90, 75, -78, 20, -8, -25, 39]], [[-5, -11, -50, 72, -49, 67, -66, -60], [94, 52, -63, 41, -64, 13, -96, 85], [-95, 28, -84, 69, -32, -9, 45, 29], [-30, 10, -34, -21, -81, 22, -65, -23], [-17, 40, 92, -31, -12, -79, 14, 54], [-83, -7, 26, 91, 86, 82, -61, 77]]]], "float64")
rois = np.array([[2, 2.25, 2.5, 2.5], [4.25, 1, 4.75, 4]], "float64")
batch_indices = np.array([0, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[1,2,6,8] X, double[2,4] rois, int64[2] batch_indices) => (double[?,?,?,?] Y) { Y = RoiAlign(X, rois, batch_indices) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'small_roi=one_cell': (np.array([[[[-4.25]], [[-22.5]]], [[[-19.583333333333332]], [[-17.583333333333332]]]]), np.array([[[[2e-12]], [[2.1e-12]]], [[[2.2e-12]], [[2.3e-12]]]])),
    'small_roi=as_given': (np.array([[[[-11.125]], [[-40.125]]], [[[-21]], [[-28.5]]]]), np.array([[[[1.9e-12]], [[2.1e-12]]], [[[2.2e-12]], [[2.3e-12]]]])),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(rois, "rois")
net.setInput(batch_indices, "batch_indices")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float64" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
