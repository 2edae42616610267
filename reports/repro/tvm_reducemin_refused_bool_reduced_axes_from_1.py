# ReduceMin on tvm 0.27.0.post1: refused whenever dtype == 'bool' and reduced_axes >= 1
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

data = np.array([True], "bool")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (bool[1] data) => (bool[?] reduced) { reduced = ReduceMin(data) }')
expected = np.array([True])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [data])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
