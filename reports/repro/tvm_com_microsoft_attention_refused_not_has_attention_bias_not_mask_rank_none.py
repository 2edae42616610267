# com.microsoft.Attention on tvm 0.27.0.post1: refused whenever not has_attention_bias and mask_rank != None
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([[[1]]], "float32")
weights = np.array([[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]], "float32")
mask_index = np.array([[1]], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,1] input, int32[1,1] mask_index) => (float[?,?,?] output) { output = com.microsoft.Attention<num_heads=1>(input, weights, , mask_index) }')
model.graph.initializer.extend([from_array(weights, "weights")])
expected = np.array([[[17, 18, 19, 20, 21, 22, 23, 24]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input, mask_index])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.028, equal_nan=True)
sys.exit(0 if right else 1)
