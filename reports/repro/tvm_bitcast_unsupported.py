# BitCast on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 26]>'
    'case (float input) => (float output) { output = BitCast<to=1>(input) }')
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
