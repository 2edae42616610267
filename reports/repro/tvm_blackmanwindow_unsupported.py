# BlackmanWindow on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

size = np.array(1, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case () => (float[?] output) { output = BlackmanWindow(size) }')
model.graph.initializer.extend([from_array(size, "size")])
expected = np.array([-1.387778781e-17])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
