# Resize on tvm 0.27.0.post1: wrong values when rank == 5 and exclude_outside
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

X = np.array([[[[[1], [2]], [[3], [4]]]]], "float32")
scales = np.array([1, 1, 1.5, 0.625, 1.75], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,2,2,1] X) => (float[?,?,?,?,?] Y) { Y = Resize<exclude_outside=1, mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[[[[1.079154749]], [[2.281857451]], [[3.484560154]]]]]), 7.8e-05),
    'resize_scale=size_ratio': (np.array([[[[[1.297297297]], [[2.5]], [[3.702702703]]]]]), 6.4e-05),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [X])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
