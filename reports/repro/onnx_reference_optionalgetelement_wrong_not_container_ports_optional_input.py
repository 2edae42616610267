# OptionalGetElement on onnx-reference 1.24.0: wrong shape whenever not container_ports and optional_input
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input_0 = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 15]>'
    'case (float input_0) => (float output) {'
    '  input = Optional(input_0)'
    '  output = OptionalGetElement(input)'
    '}')
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input_0": input_0})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
