# LSTM on onnx-reference 1.24.0: wrong values whenever dtype != 'bfloat16' and clip == 0.75 and hidden_size >= 2 and has_bias
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[1]]], "float32")
W = np.array([[[1], [2], [3], [4], [5], [6], [7], [8]]], "float32")
R = np.array([[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13, 14], [15, 16]]], "float32")
B = np.array([[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?,?] Y) { Y = LSTM<clip=0.75, hidden_size=2>(X, W, R, B) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R"), from_array(B, "B")])
expected = np.array([[[[0.2760682437, 0.2760682437]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7e-06, equal_nan=True)
sys.exit(0 if right else 1)
