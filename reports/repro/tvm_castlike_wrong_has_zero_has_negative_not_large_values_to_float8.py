# CastLike on tvm 0.27.0.post1: wrong values whenever has_zero and has_negative and not large_values and to_float8
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([-0.0, 3.5, 2, -0.5, 1], "float32")
target_type = np.array([-0.6875], "float8_e4m3fn")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[5] input) => (float8e4m3fn[?] output) { output = CastLike(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array([-0.0, 3.5, 2, -0.5, 1])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e4m3fn" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True) and (np.signbit(actual.astype(float)) == np.signbit(expected)).ravel()[[0]].all()
sys.exit(0 if right else 1)
