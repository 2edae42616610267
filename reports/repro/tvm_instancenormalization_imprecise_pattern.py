# InstanceNormalization on tvm 0.27.0.post1: imprecise on some inputs when pattern
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([[[[1.5924465e+19, -7.49456e+13, 1.6007383e+17], [3.4367666e+18, -3.47265e+14, -7.417118e+17]]], [[[3.4546617e+16, 7.378697e+19, -3.4907318e+12], [1.6174517e+13, 1.6090733e+15, -7.4557384e+15]]]], "float32")
scale = np.array([-1.5807636], "float32")
B = np.array([-1.942461], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1,2,3] input) => (float[?,?,?,?] output) { output = InstanceNormalization(input, scale, B) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B")])
expected = np.array([[[[-5.384176901, -1.100515919, -1.143595533], [-2.025017572, -1.100442666, -0.9010174912]]], [[[-1.237178063, -5.477155408, -1.2351918], [-1.235192931, -1.235284505, -1.234763376]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
