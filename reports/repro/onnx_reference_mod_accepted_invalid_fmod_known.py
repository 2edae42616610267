# Mod on onnx-reference 1.24.0: accepts an invalid node: invalid == 'fmod_known'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

A = np.array(1, "float32")
B = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float A) => (float C) { C = Mod<fmod=2>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
print('expected: an error, as the node breaks fmod_known', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"A": A})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
