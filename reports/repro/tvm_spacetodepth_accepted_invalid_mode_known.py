# SpaceToDepth on tvm 0.27.0.post1: accepts an invalid node: invalid == 'mode_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([[[[1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (float[1,1,1,1] input) => (float[?,?,?,?] output) { output = SpaceToDepth<blocksize=1, mode="RCD">(input) }')
print('expected: an error, as the node breaks mode_known', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [input])).numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
