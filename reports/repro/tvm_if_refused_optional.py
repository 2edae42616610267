# If on tvm 0.27.0.post1: refused whenever result == 'optional'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

a = np.array([[1, 2, 3], [4, 5, 6]], "float32")
cond = np.array(False, "bool")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case () => (bool outputs_0_is_filled) {'
    '  outputs_0 = If<else_branch=graph () => (optional(float[?,?]) y) { y = Optional<type=float[?,?]>() }, then_branch=graph () => (optional(float[?,?]) y) { y = Optional(a) }>(cond)'
    '  outputs_0_is_filled = OptionalHasElement(outputs_0)'
    '}')
model.graph.initializer.extend([from_array(a, "a"), from_array(cond, "cond")])
expected = np.array(False)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
