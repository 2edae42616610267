# IsInf on tvm 0.27.0.post1: wrong values on some inputs when not detect_positive
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([np.nan, 1, np.inf], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3] X) => (bool[?] Y) { Y = IsInf<detect_positive=0>(X) }')
expected = np.array([False, False, False])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
