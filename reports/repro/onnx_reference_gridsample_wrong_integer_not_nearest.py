# GridSample on onnx-reference 1.24.0: wrong values when integer and not nearest
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[36]]], "uint8")
grid = np.array([[[-3.5], [3], [1.5], [-3.5], [2.5]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (uint8[1,1,1] X, float[1,5,1] grid) => (uint8[?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.array([[[0, 0, 9, 0, 0]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "grid": grid})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.000001, equal_nan=True)
sys.exit(0 if right else 1)
