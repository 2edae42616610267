# BitShift on tvm 0.27.0.post1: wrong values on some inputs when beyond_width
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array(128, "uint8")
Y = np.array([[8, 2, 9, 100]], "uint8")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (uint8 X) => (uint8[?,?] Z) { Z = BitShift<direction="RIGHT">(X, Y) }')
model.graph.initializer.extend([from_array(Y, "Y")])
expected = np.array([[0, 32, 0, 0]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
