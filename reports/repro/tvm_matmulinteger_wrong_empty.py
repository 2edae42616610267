# MatMulInteger on tvm 0.27.0.post1: wrong values when empty
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import ctypes, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

A = np.zeros((0,), "uint8")
B = np.zeros((2, 0, 3), "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[0] A) => (int32[?,?] Y) { Y = MatMulInteger(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[0, 0, 0], [0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [A])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
