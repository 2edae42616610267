# Loop on onnx-reference 1.24.0: refused whenever state == 'optional'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

maybe_0 = np.array(1, "float32")
b = np.array(1, "float32")
M = np.array(1, "int64")
cond = np.array(True, "bool")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float maybe_0, float b, int64 M, bool cond) => (bool outputs_0_is_filled, float outputs_0_element) {'
    '  maybe = Optional(maybe_0)'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, optional(float) x) => (bool more, optional(float) y) { more = Identity(going)  has = OptionalHasElement(x)  value = If<then_branch=graph () => (float old) { held = OptionalGetElement(x)  old = Neg(held) }, else_branch=graph () => (float new) { new = Identity(b) }>(has)  y = Optional(value) }>(M, cond, maybe)'
    '  outputs_0_is_filled = OptionalHasElement(outputs_0)'
    '  outputs_0_element = OptionalGetElement(outputs_0)'
    '}')
expected = np.array(True)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"maybe_0": maybe_0, "b": b, "M": M, "cond": cond})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
