# GRU on onnx-reference 1.24.0: wrong values when ragged
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[1], [2]], [[3], [4]]], "float32")
W = np.array([[[1], [2], [3]]], "float32")
R = np.array([[[1], [2], [3]]], "float32")
sequence_lens = np.array([2, 1], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,2,1] X, int32[2] sequence_lens) => (float[?,?,?,?] Y, float[?,?,?] Y_h) { Y, Y_h = GRU<hidden_size=1>(X, W, R, , sequence_lens) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[0.2944894963], [0.1192014572]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "sequence_lens": sequence_lens})[1])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
