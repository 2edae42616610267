# ConvTranspose on tvm 0.27.0.post1: wrong shape on some inputs when has_output_shape
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[1, 2]]], "float32")
W = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2] X) => (float[?,?,?] Y) { Y = ConvTranspose<output_shape=[1]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = np.array([[[2]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
