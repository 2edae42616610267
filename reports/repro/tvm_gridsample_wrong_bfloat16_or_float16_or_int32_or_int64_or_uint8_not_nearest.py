# GridSample on tvm 0.27.0.post1: wrong dtype whenever dtype in ['bfloat16', 'float16', 'int32', 'int64', 'uint8'] and not nearest
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1]]]], "float16")
grid = np.array([[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18]], [[19, 20], [21, 22], [23, 24]], [[25, 26], [27, 28], [29, 30]]]], "float16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (float16[1,1,1,1] X, float16[1,5,3,2] grid) => (float16[?,?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.array([[[[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X, grid])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.07, equal_nan=True)
sys.exit(0 if right else 1)
