# QuantizeLinear on tvm 0.27.0.post1: refused whenever dtype == 'float16' and code_dtype == 'uint16'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

x = np.array([1], "float16")
y_scale = np.array(0.1, "float16")
y_zero_point = np.array(0, "uint16")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float16[1] x) => (uint16[?] y) { y = QuantizeLinear(x, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([10])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [x])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
