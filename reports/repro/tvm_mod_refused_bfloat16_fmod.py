# Mod on tvm 0.27.0.post1: refused whenever dtype == 'bfloat16' and fmod
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

A = np.array(-2, "bfloat16")
B = np.array(-1, "bfloat16")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (bfloat16 A) => (bfloat16 C) { C = Mod<fmod=1>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array(-0.0)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [A])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.048, equal_nan=True)
sys.exit(0 if right else 1)
