# LpPool on onnx-reference 1.24.0: wrong values on some inputs when last_window_overhangs
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[1, 2, 3, 4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,4] X) => (float[?,?,?] Y) { Y = LpPool<ceil_mode=1, kernel_shape=[3], strides=[3]>(X) }')
expected = np.array([[[3.741657387, 4]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.2e-06, equal_nan=True)
sys.exit(0 if right else 1)
