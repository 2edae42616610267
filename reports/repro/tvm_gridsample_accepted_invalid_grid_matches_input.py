# GridSample on tvm 0.27.0.post1: accepts an invalid node: invalid == 'grid_matches_input'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[1]]]], "float32")
grid = np.array([[[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[10, 11, 12], [13, 14, 15], [16, 17, 18]], [[19, 20, 21], [22, 23, 24], [25, 26, 27]], [[28, 29, 30], [31, 32, 33], [34, 35, 36]], [[37, 38, 39], [40, 41, 42], [43, 44, 45]]], [[[46, 47, 48], [49, 50, 51], [52, 53, 54]], [[55, 56, 57], [58, 59, 60], [61, 62, 63]], [[64, 65, 66], [67, 68, 69], [70, 71, 72]], [[73, 74, 75], [76, 77, 78], [79, 80, 81]], [[82, 83, 84], [85, 86, 87], [88, 89, 90]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (float[1,1,1,1] X, float[2,5,3,3] grid) => (float[?,?,?,?] Y) { Y = GridSample(X, grid) }')
print('expected: an error, as the node breaks grid_matches_input', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [X, grid])).numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
