# Mod on tract 0.23.9: crashes on some inputs when integer and first_broadcasts and not all_broadcast
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

A = np.array(0, "uint8")
B = np.array([[3, 3]], "uint8")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (uint8 A) => (uint8[?,?] C) { C = Mod(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[0, 0]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([A])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
