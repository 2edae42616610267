# Mod on tvm 0.27.0.post1: wrong values on some inputs when rank == 2 and not fmod and not integer and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

A = np.array([[8.5070587e+37], [1.7014117e+38], [-3.4028235e+38]], "float32")
B = np.array([[0.38907236]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (float[3,1] A) => (float[?,?] C) { C = Mod(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[0.374258101], [0.3594438434], [0.05925703049]], [[-0.01481425762], [-0.02962851524], [-0.3298153281]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [A])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(1.3e+32, 1e300), True) | np.isinf(1.3e+32)).any(0).all()
sys.exit(0 if right else 1)
