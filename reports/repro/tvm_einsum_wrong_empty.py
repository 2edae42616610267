# Einsum on tvm 0.27.0.post1: wrong values when empty
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import ctypes, sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

Inputs_0 = np.zeros((2, 0), "float32")
Inputs_1 = np.zeros((0, 3), "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[2,0] Inputs_0, float[0,3] Inputs_1) => (float[?,?] Output) { Output = Einsum<equation="ij,jk->ik">(Inputs_0, Inputs_1) }')
expected = np.array([[0, 0, 0], [0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [Inputs_0, Inputs_1])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.7e-45, equal_nan=True)
sys.exit(0 if right else 1)
