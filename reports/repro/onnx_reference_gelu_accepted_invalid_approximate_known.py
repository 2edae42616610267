# Gelu on onnx-reference 1.24.0: accepts an invalid node: invalid == 'approximate_known'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float X) => (float Y) { Y = Gelu<approximate="sigmoid">(X) }')
print('expected: an error, as the node breaks approximate_known', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
