# Split on tvm 0.27.0.post1: accepts an invalid node: invalid == 'parts_fill_axis'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([1, 2, 3, 4], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[4] input) => (float[?] outputs_0, float[?] outputs_1, float[?] outputs_2) { outputs_0, outputs_1, outputs_2 = Split<split=[2, 2, 1]>(input) }')
print('expected: an error, as the node breaks parts_fill_axis', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [input]))[0].numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
