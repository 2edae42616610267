# ReduceL1 on tvm 0.27.0.post1: wrong values when empty
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import ctypes, sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

data = np.zeros((0,), "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[0] data) => (float[?] reduced) { reduced = ReduceL1(data) }')
expected = np.array([0])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [data])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.7e-45, equal_nan=True)
sys.exit(0 if right else 1)
