# MaxUnpool on tvm 0.27.0.post1: refused whenever has_output_shape
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[1, 2, 3], [4, 5, 6]]], "float32")
I = np.array([[[0, 1, 2], [3, 4, 5]]], "int64")
output_shape = np.array([1, 2, 3], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,3] X, int64[1,2,3] I) => (float[?,?,?] output) { output = MaxUnpool<kernel_shape=[1]>(X, I, output_shape) }')
model.graph.initializer.extend([from_array(output_shape, "output_shape")])
expected = np.array([[[1, 2, 3], [4, 5, 6]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X, I])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
