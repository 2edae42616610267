# OneHot on onnx-reference 1.24.0: refused whenever not scalar_depth
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

indices = np.array([0], "float32")
depth = np.array([4], "int64")
values = np.array([0, 0], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] indices, int64[1] depth, int32[2] values) => (int32[?,?] output) { output = OneHot(indices, depth, values) }')
expected = np.array([[0, 0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"indices": indices, "depth": depth, "values": values})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
