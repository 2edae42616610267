# GridSample on onnx-reference 1.24.0: wrong values on some inputs when integer and not nearest
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[-5]]], "int64")
grid = np.array([[[0.75], [-0.5], [0.25], [1], [1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (int64[1,1,1] X, float[1,5,1] grid) => (int64[?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.array([[[-3.125, -3.75, -4.375, -2.5, -2.5]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "grid": grid})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.875001, equal_nan=True)
sys.exit(0 if right else 1)
