# GatherElements on tvm 0.27.0.post1: accepts an invalid node: invalid == 'indices_in_range'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

data = np.array([[[1]]], "float32")
indices = np.array([[[4]]], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] data) => (float[?,?,?] output) { output = GatherElements(data, indices) }')
model.graph.initializer.extend([from_array(indices, "indices")])
print('expected: an error, as the node breaks indices_in_range', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [data])).numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
