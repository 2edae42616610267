# GRU on onnx-reference 1.24.0: wrong values on some inputs when ragged
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[1]], [[2]]], "float32")
W = np.array([[[1], [2], [3]]], "float32")
R = np.array([[[1], [2], [3]]], "float32")
sequence_lens = np.array([1], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1,1] X, int32[1] sequence_lens) => (float[?,?,?,?] Y) { Y = GRU<direction="reverse", hidden_size=1>(X, W, R, , sequence_lens) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0.2676114398]]], [[[0]]]])
atol = np.array([[[[1.6e-06]]], [[[np.inf]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "sequence_lens": sequence_lens})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
