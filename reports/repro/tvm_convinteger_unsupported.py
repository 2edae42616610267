# ConvInteger on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

x = np.array([[[1]]], "uint8")
w = np.array([[[1]]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,1] x) => (int32[?,?,?] y) { y = ConvInteger(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
expected = np.array([[[1]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [x])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
