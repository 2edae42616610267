# Equal on tvm 0.27.0.post1: refused whenever dtype == 'bool'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

A = np.array(True, "bool")
B = np.array(False, "bool")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (bool A) => (bool C) { C = Equal(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array(False)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [A])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
