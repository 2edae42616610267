# BatchNormalization on tvm 0.27.0.post1: wrong dtype whenever dtype in ['bfloat16', 'float16'] and not mixed_types
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[1]], "bfloat16")
scale = np.array([-1], "bfloat16")
B = np.array([3], "bfloat16")
input_mean = np.array([-1], "bfloat16")
input_var = np.array([1], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (bfloat16[1,1] X) => (bfloat16[?,?] Y) { Y = BatchNormalization(X, scale, B, input_mean, input_var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(input_mean, "input_mean"), from_array(input_var, "input_var")])
expected = np.array([[1.00001]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.24, equal_nan=True)
sys.exit(0 if right else 1)
