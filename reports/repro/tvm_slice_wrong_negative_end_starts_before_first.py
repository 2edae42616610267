# Slice on tvm 0.27.0.post1: wrong shape whenever negative_end and starts_before_first
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

data = np.array([1, 2, 3, 4, 5], "float32")
starts = np.array([-6], "int32")
ends = np.array([-6], "int32")
steps = np.array([-1], "int32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[5] data) => (float[?] output) { output = Slice(data, starts, ends, , steps) }')
model.graph.initializer.extend([from_array(starts, "starts"), from_array(ends, "ends"), from_array(steps, "steps")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [data])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
