# Resize on tvm 0.27.0.post1: refused whenever has_axes
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[4, -14, 10, -8], [16, 24, 19, 22], [2, 9, 18, 12]], [[13, 5, 20, -17], [1, 15, -3, 7], [-6, 21, 23, -11]]]], "float32")
scales = np.array([2, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,2,3,4] X) => (float[?,?,?,?] Y) { Y = Resize<axes=[-2, -1]>(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[4, 4, -14, -14, 10, 10, -8, -8], [4, 4, -14, -14, 10, 10, -8, -8], [16, 16, 24, 24, 19, 19, 22, 22], [16, 16, 24, 24, 19, 19, 22, 22], [2, 2, 9, 9, 18, 18, 12, 12], [2, 2, 9, 9, 18, 18, 12, 12]], [[13, 13, 5, 5, 20, 20, -17, -17], [13, 13, 5, 5, 20, 20, -17, -17], [1, 1, 15, 15, -3, -3, 7, 7], [1, 1, 15, 15, -3, -3, 7, 7], [-6, -6, 21, 21, 23, 23, -11, -11], [-6, -6, 21, 21, 23, 23, -11, -11]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
