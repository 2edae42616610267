# Mod on tvm 0.27.0.post1: crashes on some inputs when rank == 2 and integer and large_values and negative_last
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

A = np.array([[-32767, 32766, 32767, -32768, 32766, -32767, 32766, -32767, -32767, 32766, 32766, -32767, -32768, -32767, -32767, -32768, -32768, -32768, -32767], [-32768, 32767, 32766, -32768, -32767, 32767, -32767, -32767, -32768, 32767, 32767, 32767, -32768, 32767, 32766, -32768, 32767, 32766, -32768]], "int16")
B = np.array(-1, "int16")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int16[2,19] A, int16 B) => (int16[?,?] C) { C = Mod(A, B) }')
expected = np.array([[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [A, B])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
