# Resize on onnxruntime 1.32.0: imprecise on some inputs when coordinate_transformation_mode == 'half_pixel_symmetric' and nearest_mode == 'floor' and on_boundary
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[12, 33, 41, -23, 9, -4, 22, 32, -26, -21, 17], [1, 19, -10, -11, 39, 2, -5, 36, -31, 20, -37]], [[28, -42, 7, -15, -3, -44, -30, 40, -35, 8, 14], [13, -25, -29, 24, 16, 43, -34, -18, -27, 38, -6]]]], "float32")
sizes = np.array([1, 2, 4, 13], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,2,2,11] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="half_pixel_symmetric", nearest_mode="floor">(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([[[[12, 12, 33, 41, -23, 9, -4, -4, 22, 32, -26, -21, 17], [12, 12, 33, 41, -23, 9, -4, -4, 22, 32, -26, -21, 17], [12, 12, 33, 41, -23, 9, -4, -4, 22, 32, -26, -21, 17], [1, 1, 19, -10, -11, 39, 2, 2, -5, 36, -31, 20, -37]], [[28, 28, -42, 7, -15, -3, -44, -44, -30, 40, -35, 8, 14], [28, 28, -42, 7, -15, -3, -44, -44, -30, 40, -35, 8, 14], [28, 28, -42, 7, -15, -3, -44, -44, -30, 40, -35, 8, 14], [13, 13, -25, -29, 24, 16, 43, 43, -34, -18, -27, 38, -6]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
