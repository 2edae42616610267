# Resize on opencv 5.1.0: wrong values when coordinate_transformation_mode in ['half_pixel', 'half_pixel_symmetric'] and fractional_size and by_sizes
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1, 2], [3, 4], [5, 6]]]], "float32")
sizes = np.array([1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,1,3,2] X, int64[2] sizes) => (float[?,?,?,?] Y) { Y = Resize<axes=[-2, -1], coordinate_transformation_mode="half_pixel_symmetric", keep_aspect_ratio_policy="not_smaller", mode="cubic">(X, , , sizes) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'aspect_scale=common': (np.array([[[[1.5], [5.5]]]]), 0.00026),
    'aspect_scale=size_ratio': (np.array([[[[1.2890625], [4.1640625]]]]), 0.00021),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(X, "X")
net.setInput(sizes, "sizes")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
