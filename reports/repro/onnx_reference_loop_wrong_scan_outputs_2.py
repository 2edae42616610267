# Loop on onnx-reference 1.24.0: wrong shape whenever scan_outputs == 2
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

b = np.array([1, 2, 3], "float32")
a = np.array([1, 2, 3], "float32")
M = np.array(1, "int64")
cond = np.array(True, "bool")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3] b) => (float[?] outputs_0, float[?,?] outputs_1, int64[?] outputs_2) {'
    '  outputs_0, outputs_1, outputs_2 = Loop<body=graph (int64 i, bool going, float[3] x) => (bool more, float[3] y, float[3] seen, int64 trip) { more = Identity(going)  y = Sub(a, x)  seen = Identity(x)  trip = Identity(i) }>(M, cond, b)'
    '}')
model.graph.initializer.extend([from_array(a, "a"), from_array(M, "M"), from_array(cond, "cond")])
expected = np.array([0])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"b": b})[2])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
