# TopK on tvm 0.27.0.post1: wrong values whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([-1, 2], "bfloat16")
K = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (bfloat16[2] X) => (bfloat16[?] Values, int64[?] Indices) { Values, Indices = TopK(X, K) }')
model.graph.initializer.extend([from_array(K, "K")])
expected = np.array([2])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X]))[0].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
