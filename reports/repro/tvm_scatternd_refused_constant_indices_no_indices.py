# ScatterND on tvm 0.27.0.post1: refused whenever constant_indices and no_indices
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

data = np.array([1], "float32")
indices = np.zeros((0, 1), "int64")
updates = np.zeros((0,), "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] data, float[0] updates) => (float[?] output) { output = ScatterND(data, indices, updates) }')
model.graph.initializer.extend([from_array(indices, "indices")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [data, updates])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
