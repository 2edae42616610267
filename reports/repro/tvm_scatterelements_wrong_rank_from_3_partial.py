# ScatterElements on tvm 0.27.0.post1: wrong values on some inputs when rank >= 3 and partial
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

data = np.array([[[1, 2], [3, 4], [5, 6]]], "float32")
indices = np.array([[[0], [0]]], "int64")
updates = np.array([[[1], [2]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,3,2] data, float[1,2,1] updates) => (float[?,?,?] output) { output = ScatterElements(data, indices, updates) }')
model.graph.initializer.extend([from_array(indices, "indices")])
expected = np.array([[[1, 2], [2, 4], [5, 6]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [data, updates])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
