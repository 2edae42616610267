# OptionalHasElement on onnx-reference 1.24.0: wrong values whenever absent and optional_input
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 15]>'
    'case () => (bool output) {'
    '  input = Optional<type=seq(float[])>()'
    '  output = OptionalHasElement(input)'
    '}')
expected = np.array(False)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
