# BatchNormalization on tvm 0.27.0.post1: imprecise when dtype == 'float64' and epsilon == 9.999999747378752e-06
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[-1]], "float64")
scale = np.array([1], "float64")
B = np.array([2], "float64")
mean = np.array([3], "float64")
var = np.array([3], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[1,1] X) => (double[?,?] Y) { Y = BatchNormalization(X, scale, B, mean, var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(mean, "mean"), from_array(var, "var")])
expected = np.array([[-0.3093972277664281]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-14, equal_nan=True)
sys.exit(0 if right else 1)
