# com.microsoft.SkipLayerNormalization on tvm 0.27.0.post1: wrong shape whenever has_statistics
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([[1], [2], [3]], "float32")
skip = np.array([[1], [2], [3]], "float32")
gamma = np.array([1], "float32")
beta = np.array([1], "float32")
bias = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[3,1] input, float[3,1] skip) => (float[?,?] output, float[?,?] mean, float[?,?] inv_std_var) { output, mean, inv_std_var = com.microsoft.SkipLayerNormalization(input, skip, gamma, beta, bias) }')
model.graph.initializer.extend([from_array(gamma, "gamma"), from_array(beta, "beta"), from_array(bias, "bias")])
expected = np.array([[3], [5], [7]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input, skip]))[1].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
