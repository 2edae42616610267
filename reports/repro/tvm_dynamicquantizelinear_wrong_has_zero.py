# DynamicQuantizeLinear on tvm 0.27.0.post1: wrong values whenever has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

x = np.array(0, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float x) => (uint8 y, float y_scale, uint8 y_zero_point) { y, y_scale, y_zero_point = DynamicQuantizeLinear(x) }')
expected = np.array(0)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [x]))[0].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
