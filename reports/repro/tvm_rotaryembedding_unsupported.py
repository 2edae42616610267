# RotaryEmbedding on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8]]]], "float32")
cos_cache = np.array([[[1, 2, 3, 4]]], "float32")
sin_cache = np.array([[[1, 2, 3, 4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,1,1,8] X, float[1,1,4] cos_cache, float[1,1,4] sin_cache) => (float[?,?,?,?] Y) { Y = RotaryEmbedding(X, cos_cache, sin_cache) }')
expected = np.array([[[[-4, -8, -12, -16, 6, 16, 30, 48]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X, cos_cache, sin_cache])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
