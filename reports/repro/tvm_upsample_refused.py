# Upsample on tvm 0.27.0.post1: refused always
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[-11, -4, 3, 10, 17], [-6, 1, 8, 15, -8], [-1, 6, 13, -10, -3]], [[4, 11, 18, -5, 2], [9, 16, -7, 0, 7], [14, -9, -2, 5, 12]]]], "float32")
scales = np.array([1, 1, 1, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 4, opset_import: ["" : 9]>'
    'case () => (float[?,?,?,?] Y) { Y = Upsample(X, scales) }')
model.graph.initializer.extend([from_array(X, "X"), from_array(scales, "scales")])
expected = np.array([[[[-11, -4, 3, 10, 17], [-6, 1, 8, 15, -8], [-1, 6, 13, -10, -3]], [[4, 11, 18, -5, 2], [9, 16, -7, 0, 7], [14, -9, -2, 5, 12]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
