# GridSample on tvm 0.27.0.post1: wrong dtype on some inputs when dtype != 'float32' and not nearest
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[-7, 15, -6, -13]], [[-1, -12, 2, 12]]], [[[-5, -2, -13, -15]], [[-2, -6, 4, 15]]]], "float16")
grid = np.array([[[[0.5, -0.75], [0.5, -0.5], [-0.5, -1]], [[0.25, 0.5], [0.25, 1], [-0.5, 1]], [[0.75, -1], [-0.25, 0.5], [-0.75, 0.75]], [[0.75, -0.5], [-0.25, -0.5], [-0.5, -1]], [[-0.5, 0.25], [0.25, 0.75], [0.5, 0.5]]], [[[0.75, 1], [-0.75, -1], [-0.25, -0.5]], [[-0.25, -0.25], [-1, 0.75], [0.5, -0.75]], [[-1, 0.5], [0.5, 0.5], [0.75, 0.25]], [[-0.5, 0.75], [0.5, 0.5], [0.75, 1]], [[-0.25, -0.5], [-0.25, -0.75], [-0.25, 0.25]]]], "float16")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float16[2,2,1,4] X, float16[2,5,3,2] grid) => (float16[?,?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.array([[[[-5.9375, -7.125, 2], [-4.5, -3, 2], [-6.5, 11.25, -4.375], [-9.75, 11.25, 2], [3.5, -3.75, -7.125]], [[4.375, 5.25, -3.25], [1.5, 1, -3.25], [6, -9, -0.625], [9, -9, -3.25], [-5.6875, 1.25, 5.25]]], [[[-7.5, -2.5, -1.5], [-1.75, -1.5625, -8.75], [-1.875, -10.5, -13.125], [-2.1875, -10.5, -7.5], [-1.5, -1.25, -1.75]], [[7.5, -1, -4.5], [-5.25, -0.625, 5.9375], [-0.75, 7.125, 13.125], [-2.5, 7.125, 7.5], [-4.5, -3.75, -5.25]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X, grid])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.36, equal_nan=True)
sys.exit(0 if right else 1)
