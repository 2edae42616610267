# Pad on tvm 0.27.0.post1: wrong values whenever dtype == 'float8_e5m2fnuz' and mode == 'constant' and pads_added and nonzero_value
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

data = np.array([0.001220703125], "float8_e5m2fnuz")
pads = np.array([0, 1], "int64")
constant_value = np.array(1, "float8_e5m2fnuz")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float8e5m2fnuz[1] data) => (float8e5m2fnuz[?] output) { output = Pad(data, pads, constant_value) }')
model.graph.initializer.extend([from_array(pads, "pads"), from_array(constant_value, "constant_value")])
expected = np.array([0.001220703125, 1])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [data])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e5m2fnuz" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
