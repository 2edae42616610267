# MeanVarianceNormalization on tvm 0.27.0.post1: wrong values on some inputs when epsilon == 0.5
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1, 2]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (float[1,1,1,2] X) => (float[?,?,?,?] Y) { Y = MeanVarianceNormalization<epsilon=0.5>(X) }')
expected = np.array([[[[-0.5, 0.5]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.6e-06, equal_nan=True)
sys.exit(0 if right else 1)
