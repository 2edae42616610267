# Tile on tvm 0.27.0.post1: accepts an invalid node: invalid == 'repeats_per_axis'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array(1, "float32")
repeats = np.array([2, 2], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float input) => (float output) { output = Tile(input, repeats) }')
model.graph.initializer.extend([from_array(repeats, "repeats")])
print('expected: an error, as the node breaks repeats_per_axis', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [input])).numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
