# Mod on tract 0.23.9: wrong values with more than 6 elements along the output's last axis, with fixed sizes in the model, when not has_zero and first_broadcasts and not single_last (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

A = np.array(1, "float32")
B = np.array([[1, 2, 3, 4, 5, 6, 7]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float A) => (float[?,?] C) { C = Mod<fmod=1>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[0, 1, 1, 1, 1, 1, 1]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([A])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
