# CastLike on tvm 0.27.0.post1: wrong values when dtype == 'float8_e4m3fn' and not to_float8
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array(0.009765625, "float8_e4m3fn")
target_type = np.array([-3], "float16")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float8e4m3fn input) => (float16 output) { output = CastLike(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array(0.009765625)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
