# DequantizePacked on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

x = np.zeros((0,), "uint8")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (uint8[0] x) => (float[?,?] y) { y = DequantizePacked<format="gguf:q4_0", shape=[0, 0]>(x) }')
expected = np.zeros((0, 0))
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [x])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
