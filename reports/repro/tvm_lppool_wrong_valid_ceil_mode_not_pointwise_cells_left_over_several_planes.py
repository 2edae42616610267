# LpPool on tvm 0.27.0.post1: wrong values whenever auto_pad == 'VALID' and ceil_mode and not pointwise and cells_left_over and several_planes
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1, -2, 2], [3, -1, -2], [-2, 2, 1], [3, 2, 3], [-3, 2, -1], [-1, 1, 1]], [[1, -3, -3], [-2, -2, 1], [1, -2, 2], [2, -2, 3], [3, 1, -1], [-3, 2, 1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,6,3] X) => (float[?,?,?,?] Y) { Y = LpPool<auto_pad="VALID", ceil_mode=1, kernel_shape=[2, 2], strides=[2, 2]>(X) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'valid_ceil=ignored': (np.array([[[[3.872983346], [4.582575695], [3.872983346]], [[4.242640687], [3.605551275], [4.795831523]]]]), 2.8e-06),
    'valid_ceil=applied': (np.array([[[[3.872983346, 2.828427125], [4.582575695, 3.16227766], [3.872983346, 1.414213562]], [[4.242640687, 3.16227766], [3.605551275, 3.605551275], [4.795831523, 1.414213562]]]]), 2.8e-06),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
