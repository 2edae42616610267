# RMSNormalization on tvm 0.27.0.post1: imprecise on some inputs when pattern in ['equal', 'square_limit']
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[7.378697e+19], [-3.4907318e+12]], "float32")
scale = np.array([-1.066721], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[2,1] X) => (float[?,?] Y) { Y = RMSNormalization(X, scale) }')
model.graph.initializer.extend([from_array(scale, "scale")])
expected = np.array([[-1.066720963], [1.066720963]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.2e-06, equal_nan=True)
sys.exit(0 if right else 1)
