# Mod on tract 0.23.9: crashes whenever integer and has_zero and broadcasts and single_first
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

A = np.array(0, "int16")
B = np.array([[3, 1, 1, 3, 1, 2, 3], [2, 2, 3, 3, 3, 1, 3]], "int16")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int16 A) => (int16[?,?] C) { C = Mod<fmod=0>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([A])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
