# Split on tvm 0.27.0.post1: refused whenever empty_part
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([1, 2, 3, 4, 5], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[5] input) => (float[?] outputs_0, float[?] outputs_1, float[?] outputs_2) { outputs_0, outputs_1, outputs_2 = Split<split=[2, 0, 3]>(input) }')
expected = np.array([1, 2])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input]))[0].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
