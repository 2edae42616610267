# GroupedMatMul on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([[1]], "float32")
weights = np.array([[[1]], [[2]], [[3]]], "float32")
group_indices = np.zeros((1, 0), "int64")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (float[1,1] input, int64[1,0] group_indices) => (float[?,?,?] output) { output = GroupedMatMul(input, weights, group_indices) }')
model.graph.initializer.extend([from_array(weights, "weights")])
expected = np.zeros((1, 0, 1))
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input, group_indices])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
