# BitShift on tract 0.23.9: wrong values on some inputs when beyond_width
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array(1, "uint8")
Y = np.array(8, "uint8")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (uint8 X) => (uint8 Z) { Z = BitShift<direction="LEFT">(X, Y) }')
model.graph.initializer.extend([from_array(Y, "Y")])
expected = np.array(0)
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
