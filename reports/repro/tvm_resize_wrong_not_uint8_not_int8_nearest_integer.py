# Resize on tvm 0.27.0.post1: wrong values when dtype != 'uint8' and dtype != 'int8' and mode == 'nearest' and integer
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[-126443841]]], "int32")
scales = np.array([1, 1, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (int32[1,1,1] X) => (int32[?,?,?] Y) { Y = Resize(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[-126443841]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
