# MeanVarianceNormalization on onnx-reference 1.24.0: wrong values on some inputs when dtype == 'float32' and pattern == 'large_mean'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[[19998.734, 20001.383]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,1,2] X) => (float[?,?,?,?] Y) { Y = MeanVarianceNormalization(X) }')
expected = np.array([[[[-0.9999999992, 0.9999999992]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.021, equal_nan=True)
sys.exit(0 if right else 1)
