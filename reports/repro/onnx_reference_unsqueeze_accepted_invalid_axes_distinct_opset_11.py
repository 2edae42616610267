# Unsqueeze on onnx-reference 1.24.0: accepts an invalid node: invalid == 'axes_distinct' and opset == 11
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

data = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1] data) => (float[?,?] expanded) { expanded = Unsqueeze<axes=[1, 1]>(data) }')
print('expected: an error, as the node breaks axes_distinct', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"data": data})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
