# Loop on onnx-reference 1.24.0: refused whenever not has_condition and not no_trip
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

table = np.array([[3, -2, 3], [-1, 2, -2]], "float32")
M = np.array(1, "int64")
at_0 = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[2,3] table) => (int64 outputs_0_length, float[?] outputs_0_at_0) {'
    '  list = SequenceEmpty<dtype=1>()'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, seq(float[3]) x) => (bool more, seq(float[3]) y) { more = Identity(going)  row = Gather(table, i)  y = SequenceInsert(x, row) }>(M, , list)'
    '  outputs_0_length = SequenceLength(outputs_0)'
    '  outputs_0_at_0 = SequenceAt(outputs_0, at_0)'
    '}')
model.graph.initializer.extend([from_array(M, "M"), from_array(at_0, "at_0")])
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"table": table})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
