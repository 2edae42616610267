# Optional on onnx-reference 1.24.0: refused always
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 15]>'
    'case (float input) => (bool output_is_filled, float output_element) {'
    '  output = Optional<type=float[]>(input)'
    '  output_is_filled = OptionalHasElement(output)'
    '  output_element = OptionalGetElement(output)'
    '}')
expected = np.array(True)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
