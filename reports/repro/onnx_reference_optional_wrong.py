# Optional on onnx-reference 1.24.0: wrong shape always
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 15]>'
    'case (float input) => (bool output_is_filled, float output_element) {'
    '  output = Optional(input)'
    '  output_is_filled = OptionalHasElement(output)'
    '  output_element = OptionalGetElement(output)'
    '}')
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[1])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
