# GridSample on onnx-reference 1.24.0: accepts an invalid node: invalid == 'padding_mode_known'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[1]]], "float32")
grid = np.array([[[1], [2], [3], [4], [5]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[1,1,1] X, float[1,5,1] grid) => (float[?,?,?] Y) { Y = GridSample<padding_mode="wrap">(X, grid) }')
print('expected: an error, as the node breaks padding_mode_known', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "grid": grid})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
