# Pad on tract 0.23.9: refused whenever dtype == 'bool' and nothing_left
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data = np.zeros((0,), "bool")
pads = np.array([0, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (bool[0] data) => (bool[?] output) { output = Pad(data, pads) }')
model.graph.initializer.extend([from_array(pads, "pads")])
expected = np.zeros((0,))
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([data])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
