# Attention on onnx-reference 1.24.0: wrong values whenever qk_matmul_output_mode == 0 and softcap == 1.5 and has_scores
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

Q = np.array([[[[1]]], [[[2]]]], "float32")
K = np.array([[[[1]]], [[[2]]]], "float32")
V = np.array([[[[1]]], [[[2]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[2,1,1,1] Q, float[2,1,1,1] K, float[2,1,1,1] V) => (float[?,?,?,?] Y, float[?,?,?,?] qk_matmul_output) { Y, "", "", qk_matmul_output = Attention<softcap=1.5>(Q, K, V) }')
expected = np.array([[[[1]]], [[[4]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"Q": Q, "K": K, "V": V})[1])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.9e-06, equal_nan=True)
sys.exit(0 if right else 1)
