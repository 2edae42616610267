# Loop on onnx-reference 1.24.0: refused whenever not has_condition and not no_trip
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

table = np.array([[3, 2, -2], [-3, -2, -3]], "float32")
M = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,3] table, int64 M) => (float[?,?] outputs_0) {'
    '  outputs_0 = Loop<body=graph (int64 i, bool going) => (bool more, float[?] row) { more = Identity(going)  row = Gather(table, i) }>(M, "")'
    '}')
expected = np.array([[3, 2, -2]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"table": table, "M": M})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
