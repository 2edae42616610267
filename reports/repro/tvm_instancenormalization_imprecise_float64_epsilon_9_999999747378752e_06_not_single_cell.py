# InstanceNormalization on tvm 0.27.0.post1: imprecise when dtype == 'float64' and epsilon == 9.999999747378752e-06 and not single_cell
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([[[1, 2]]], "float64")
scale = np.array([1], "float64")
B = np.array([1], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[1,1,2] input) => (double[?,?,?] output) { output = InstanceNormalization(input, scale, B) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B")])
expected = np.array([[[1.9999399514802896e-05, 1.9999800006004853]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8.4e-14, equal_nan=True)
sys.exit(0 if right else 1)
