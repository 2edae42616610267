# If on tvm 0.27.0.post1: refused whenever result == 'sequence'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

b = np.array([[1, 2, 3], [4, 5, 6]], "float32")
a = np.array([[1, 2, 3], [4, 5, 6]], "float32")
cond = np.array([False], "bool")
at_0 = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[2,3] b) => (int64 outputs_0_length, float[?,?] outputs_0_at_0) {'
    '  outputs_0 = If<else_branch=graph () => (seq(float[?,?]) y) { y = SequenceConstruct(b) }, then_branch=graph () => (seq(float[?,?]) y) { y = SequenceConstruct(a, b) }>(cond)'
    '  outputs_0_length = SequenceLength(outputs_0)'
    '  outputs_0_at_0 = SequenceAt(outputs_0, at_0)'
    '}')
model.graph.initializer.extend([from_array(a, "a"), from_array(cond, "cond"), from_array(at_0, "at_0")])
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [b]))[0].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
