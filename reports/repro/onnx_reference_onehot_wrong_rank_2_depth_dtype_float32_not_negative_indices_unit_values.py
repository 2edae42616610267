# OneHot on onnx-reference 1.24.0: wrong shape on some inputs when rank == 2 and depth_dtype == 'float32' and not negative_indices and unit_values
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

indices = np.array([[0]], "float32")
depth = np.array(4.7, "float32")
values = np.array([0, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1] indices, float depth, float[2] values) => (float[?,?,?] output) { output = OneHot(indices, depth, values) }')
expected = np.array([[[1, 0, 0, 0]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"indices": indices, "depth": depth, "values": values})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
