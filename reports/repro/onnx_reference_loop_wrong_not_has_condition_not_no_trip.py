# Loop on onnx-reference 1.24.0: wrong shape whenever not has_condition and not no_trip
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

b = np.array([1, 2, 3], "int64")
a = np.array([1, 2, 3], "int64")
M = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64[3] b) => (int64[?] outputs_0) {'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, int64[?] x) => (bool more, int64[?] y) { more = Identity(going)  y = Concat<axis=0>(x, a) }>(M, , b)'
    '}')
model.graph.initializer.extend([from_array(a, "a"), from_array(M, "M")])
expected = np.array([1, 2, 3, 1, 2, 3])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"b": b})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
