# TopK on tvm 0.27.0.post1: accepts an invalid node: invalid == 'k_within_axis'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([1], "float32")
K = np.array([5], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] X) => (float[?] Values, int64[?] Indices) { Values, Indices = TopK(X, K) }')
model.graph.initializer.extend([from_array(K, "K")])
print('expected: an error, as the node breaks k_within_axis', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [X]))[0].numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
