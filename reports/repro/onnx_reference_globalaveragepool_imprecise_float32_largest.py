# GlobalAveragePool on onnx-reference 1.24.0: imprecise whenever dtype == 'float32' and pattern == 'largest'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[-8.5070587e+37, -3.4028235e+38]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2] X) => (float[?,?,?] Y) { Y = GlobalAveragePool(X) }')
expected = np.array([[[-2.126764666e+38]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e+32, equal_nan=True)
sys.exit(0 if right else 1)
