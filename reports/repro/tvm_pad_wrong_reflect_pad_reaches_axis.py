# Pad on tvm 0.27.0.post1: wrong values on some inputs when mode == 'reflect' and pad_reaches_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

data = np.array([1], "float32")
pads = np.array([0, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] data) => (float[?] output) { output = Pad<mode="reflect">(data, pads) }')
model.graph.initializer.extend([from_array(pads, "pads")])
expected = {  # For each reading of the ONNX text: the values and their tolerance, or None for an error.
    'long_reflection=repeated': (np.array([1, 1]), 0),
    'long_reflection=refused': None,
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
try:
    machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
    actual = machine["main"](*map(tvm.runtime.tensor, [data])).numpy()
except Exception as error:
    actual = np.array(str(error))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if (actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True) if e else actual.dtype.kind == "U")}
sys.exit(0 if fitting else 1)
