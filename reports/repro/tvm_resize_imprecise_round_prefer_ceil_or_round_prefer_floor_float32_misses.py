# Resize on tvm 0.27.0.post1: imprecise on some inputs when nearest_mode in ['round_prefer_ceil', 'round_prefer_floor'] and float32_misses
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[-13, 10, 6, -4], [12, -11, 16, -15]], [[8, 5, 7, -3], [-1, -14, -9, -2]]]], "float32")
sizes = np.array([1, 2, 4, 14], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,2,2,4] X) => (float[?,?,?,?] Y) { Y = Resize(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([[[[-13, -13, -13, -13, 10, 10, 10, 6, 6, 6, 6, -4, -4, -4], [-13, -13, -13, -13, 10, 10, 10, 6, 6, 6, 6, -4, -4, -4], [12, 12, 12, 12, -11, -11, -11, 16, 16, 16, 16, -15, -15, -15], [12, 12, 12, 12, -11, -11, -11, 16, 16, 16, 16, -15, -15, -15]], [[8, 8, 8, 8, 5, 5, 5, 7, 7, 7, 7, -3, -3, -3], [8, 8, 8, 8, 5, 5, 5, 7, 7, 7, 7, -3, -3, -3], [-1, -1, -1, -1, -14, -14, -14, -9, -9, -9, -9, -2, -2, -2], [-1, -1, -1, -1, -14, -14, -14, -9, -9, -9, -9, -2, -2, -2]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
