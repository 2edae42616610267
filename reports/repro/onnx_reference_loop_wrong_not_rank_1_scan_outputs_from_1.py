# Loop on onnx-reference 1.24.0: wrong shape whenever rank != 1 and scan_outputs >= 1
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

table = np.array([1, 2], "float32")
M = np.array(1, "int64")
cond = np.array(True, "bool")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (float[?] outputs_0) {'
    '  outputs_0 = Loop<body=graph (int64 i, bool going) => (bool more, float row) { more = Identity(going)  row = Gather(table, i) }>(M, cond)'
    '}')
model.graph.initializer.extend([from_array(table, "table"), from_array(M, "M"), from_array(cond, "cond")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
