# LayerNormalization on tvm 0.27.0.post1: wrong shape whenever has_statistics
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[1, 2, 3, 4, 5]], "float32")
Scale = np.array([1, 2, 3, 4, 5], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1,5] X) => (float[?,?] Y, float[?,?] InvStdDev) { Y, "", InvStdDev = LayerNormalization(X, Scale) }')
model.graph.initializer.extend([from_array(Scale, "Scale")])
expected = np.array([[0.7071050134]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X]))[1].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8.8e-06, equal_nan=True)
sys.exit(0 if right else 1)
