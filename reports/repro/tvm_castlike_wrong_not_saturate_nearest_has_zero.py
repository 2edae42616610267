# CastLike on tvm 0.27.0.post1: wrong values whenever not saturate and round_mode == 'nearest' and has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array(False, "bool")
target_type = np.array([4.951760157141521e+27], "float8_e8m0fnu")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (bool input) => (float8e8m0 output) { output = CastLike<round_mode="nearest", saturate=0>(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array(np.nan)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e8m0fnu" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
