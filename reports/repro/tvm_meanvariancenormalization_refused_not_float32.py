# MeanVarianceNormalization on tvm 0.27.0.post1: refused whenever dtype != 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1]]]], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (bfloat16[1,1,1,1] X) => (bfloat16[?,?,?,?] Y) { Y = MeanVarianceNormalization(X) }')
expected = np.array([[[[0]]]])
atol = np.array([[[[np.inf]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and (np.isclose(actual.astype(float), expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
