# HardSigmoid on tvm 0.27.0.post1: imprecise when dtype == 'float64' and alpha == 0.20000000298023224 and not large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array(1, "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double X) => (double Y) { Y = HardSigmoid(X) }')
expected = np.array(0.7000000029802322)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8.1e-16, equal_nan=True)
sys.exit(0 if right else 1)
