# Constant on tvm 0.27.0.post1: refused whenever empty_output
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (bool[?,?] output) { output = Constant() }')
model.graph.node[0].attribute.append(onnx.helper.make_attribute("value", from_array(np.zeros((2, 0), "bool"))))
expected = np.zeros((2, 0))
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
