# Loop on onnx-reference 1.24.0: wrong shape whenever state == 'optional'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

maybe_0 = np.array(1, "float32")
b = np.array(1, "float32")
M = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (float maybe_0, float b) => (bool outputs_0_is_filled, float outputs_0_element) {'
    '  maybe = Optional(maybe_0)'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, optional(float) x) => (bool more, optional(float) y) { more = Identity(going)  has = OptionalHasElement(x)  value = If<then_branch=graph () => (float old) { held = OptionalGetElement(x)  old = Neg(held) }, else_branch=graph () => (float new) { new = Identity(b) }>(has)  y = Optional(value) }>(M, , maybe)'
    '  outputs_0_is_filled = OptionalHasElement(outputs_0)'
    '  outputs_0_element = OptionalGetElement(outputs_0)'
    '}')
model.graph.initializer.extend([from_array(M, "M")])
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"maybe_0": maybe_0, "b": b})[1])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
