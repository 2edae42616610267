# LpPool on tvm 0.27.0.post1: wrong values whenever last_window_overhangs
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[-2, -3, 2, 1, 1], [-2, 3, -3, 3, 2]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,5] X) => (float[?,?,?] Y) { Y = LpPool<ceil_mode=1, kernel_shape=[2], strides=[2]>(X) }')
expected = np.array([[[3.605551275, 2.236067977, 1], [3.605551275, 4.242640687, 2]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.2e-06, equal_nan=True)
sys.exit(0 if right else 1)
