# DFT on onnx-reference 1.24.0: accepts an invalid node: invalid == 'onesided_matches_input'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array([[[1, 2]], [[3, 4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[2,1,2] input) => (float[?,?,?] output) { output = DFT<onesided=1>(input) }')
print('expected: an error, as the node breaks onesided_matches_input', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
