# CausalConvWithState on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
weight = np.array([[[1]], [[2]], [[3]]], "float32")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 27]>'
    'case (float[2,3,1] input) => (float[?,?,?] output, float[?,?,?] present_state) { output, present_state = CausalConvWithState(input, weight) }')
model.graph.initializer.extend([from_array(weight, "weight")])
expected = np.array([[[1], [4], [9]], [[4], [10], [18]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input]))[0].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
