# ArgMin on tvm 0.27.0.post1: wrong values on some inputs when large_values and unit_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

data = np.array([[71], [79], [5], [203], [79], [172], [252], [149], [45], [141], [202], [126], [192], [255], [166], [182], [226], [5], [137], [62], [138], [235], [80], [77], [128], [232], [111], [173], [185], [139], [103], [157], [176], [144], [18], [37], [172], [33], [16], [65], [3], [250], [41], [110], [93], [138], [197], [247], [116], [104], [38], [0], [26], [223], [239], [51], [178], [174], [138], [77], [147], [233], [231]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[63,1] data) => (int64[?,?] reduced) { reduced = ArgMin<axis=-1>(data) }')
expected = np.array([[0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [data])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
