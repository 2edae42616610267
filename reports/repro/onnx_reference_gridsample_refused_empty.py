# GridSample on onnx-reference 1.24.0: refused whenever empty
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.zeros((1, 0, 1), "float32")
grid = np.array([[[1], [2], [3], [4], [5]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[1,0,1] X, float[1,5,1] grid) => (float[?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.zeros((1, 0, 5))
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "grid": grid})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
