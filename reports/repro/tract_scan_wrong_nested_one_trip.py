# Scan on tract 0.23.9: wrong values on some inputs when nested and one_trip
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

b = np.array(1, "float32")
rows = np.array([1], "float32")
a = np.array(1, "float32")
flag = np.array(False, "bool")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float b, float[1] rows, bool flag) => (float outputs_0, float[?] outputs_1) {'
    '  outputs_0, outputs_1 = Scan<body=graph (float state, float x) => (float next, float y) { own = Identity(state)  next = Neg(x)  y = If<then_branch=graph () => (float picked) { picked = Identity(a) }, else_branch=graph () => (float picked) { picked = Neg(own) }>(flag) }, num_scan_inputs=1>(b, rows)'
    '}')
model.graph.initializer.extend([from_array(a, "a")])
expected = np.array([-1])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([b, rows, flag])[1].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
