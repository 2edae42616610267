# MeanVarianceNormalization on onnx-reference 1.24.0: imprecise on some inputs when pattern
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[[3.4907318e+12]]], [[[7.378697e+19]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1,1,1] X) => (float[?,?,?,?] Y) { Y = MeanVarianceNormalization(X) }')
expected = np.array([[[[-1]]], [[[1]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5e-06, equal_nan=True)
sys.exit(0 if right else 1)
