# NonMaxSuppression on tvm 0.27.0.post1: accepts an invalid node: invalid == 'box_format_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

boxes = np.zeros((0, 6, 4), "float32")
scores = np.zeros((0, 1, 6), "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[0,6,4] boxes, float[0,1,6] scores) => (int64[?,?,?] selected_indices) { selected_indices = NonMaxSuppression<center_point_box=2>(boxes, scores) }')
print('expected: an error, as the node breaks box_format_known', flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [boxes, scores])).numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
