# MaxPool on onnx-reference 1.24.0: wrong values on some inputs when not strided and not has_dilations and indices
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[1], [2]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,1] X) => (float[?,?,?] Y, int64[?,?,?] Indices) { Y, Indices = MaxPool<kernel_shape=[1]>(X) }')
expected = np.array([[[0], [1]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[1])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
