# If on onnx-reference 1.24.0: wrong shape whenever result == 'optional'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

a = np.array([[1, 2, 3], [4, 5, 6]], "float32")
cond = np.array(True, "bool")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case () => (bool outputs_0_is_filled, float[?,?] outputs_0_element) {'
    '  outputs_0 = If<else_branch=graph () => (optional(float[?,?]) y) { y = Optional<type=float[?,?]>() }, then_branch=graph () => (optional(float[?,?]) y) { y = Optional(a) }>(cond)'
    '  outputs_0_is_filled = OptionalHasElement(outputs_0)'
    '  outputs_0_element = OptionalGetElement(outputs_0)'
    '}')
model.graph.initializer.extend([from_array(a, "a"), from_array(cond, "cond")])
expected = np.array([[1, 2, 3], [4, 5, 6]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {})[1])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
