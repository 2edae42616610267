# QLinearMatMul on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

a = np.array([-0.25], "float8_e4m3fn")
a_scale = np.array(0.02001953125, "bfloat16")
a_zero_point = np.array(0, "float8_e4m3fn")
b = np.array([-56], "float8_e4m3fn")
b_scale = np.array(0.030029296875, "bfloat16")
b_zero_point = np.array(0, "float8_e4m3fn")
y_scale = np.array(0.08984375, "bfloat16")
y_zero_point = np.array(0, "float8_e4m3fn")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float8e4m3fn[1] a) => (float8e4m3fn y) { y = QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(a_scale, "a_scale"), from_array(a_zero_point, "a_zero_point"), from_array(b, "b"), from_array(b_scale, "b_scale"), from_array(b_zero_point, "b_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array(0.09375)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [a])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e4m3fn" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
