# Mod on tvm 0.27.0.post1: wrong values when not fmod and not integer and not large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

A = np.array([1], "float32")
B = np.array([[[np.inf]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (float[1] A) => (float[?,?,?] C) { C = Mod(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[1]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [A])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
