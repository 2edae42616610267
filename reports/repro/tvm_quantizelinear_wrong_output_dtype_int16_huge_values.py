# QuantizeLinear on tvm 0.27.0.post1: wrong values whenever output_dtype == 'int16' and huge_values
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

x = np.array([[[6.55e+04], [-1.6376e+04]]], "float16")
y_scale = np.array(0.03, "float16")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float16[1,2,1] x) => (int16[?,?,?] y) { y = QuantizeLinear<output_dtype=5>(x, y_scale) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale")])
expected = np.array([[[32767], [-32768]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [x])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
