# Trilu on onnx-reference 1.24.0: accepts an invalid node: invalid == 'input_has_matrices'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array([1, 2, 3, 4], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[4] input) => (float[?] output) { output = Trilu(input) }')
print('expected: an error, as the node breaks input_has_matrices', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
