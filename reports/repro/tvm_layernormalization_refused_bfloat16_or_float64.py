# LayerNormalization on tvm 0.27.0.post1: refused whenever dtype in ['bfloat16', 'float64']
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[2], [3]], "bfloat16")
Scale = np.array([[1], [2]], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (bfloat16[2,1] X) => (bfloat16[?,?] Y) { Y = LayerNormalization(X, Scale) }')
model.graph.initializer.extend([from_array(Scale, "Scale")])
expected = np.array([[0], [0]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=1.4e+02, equal_nan=True)
sys.exit(0 if right else 1)
