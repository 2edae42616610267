# QuantizeLinear on tvm 0.27.0.post1: refused whenever code_dtype in ['int4', 'uint4']
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

x = np.array([[1, 2]], "float32")
y_scale = np.array([0.1, 0.03], "float32")
y_zero_point = np.array([0, 0], "int4")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[1,2] x) => (int4[?,?] y) { y = QuantizeLinear(x, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[7, 7]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [x])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int4" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected)
sys.exit(0 if right else 1)
