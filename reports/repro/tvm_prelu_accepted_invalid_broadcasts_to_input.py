# PRelu on tvm 0.27.0.post1: accepts an invalid node: invalid == 'broadcasts_to_input'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[1, 2, 3]], "float32")
slope = np.array([[1, 2, 3], [4, 5, 6]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,3] X) => (float[?,?] Y) { Y = PRelu(X, slope) }')
model.graph.initializer.extend([from_array(slope, "slope")])
print('expected: an error, as the node breaks broadcasts_to_input', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
