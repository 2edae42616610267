# Mod on tract 0.23.9: wrong values when not fmod and not integer and has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

A = np.array([-0.0, -np.inf, np.nan], "float32")
B = np.array([[[np.inf]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (float[3] A, float[1,1,1] B) => (float[?,?,?] C) { C = Mod(A, B) }')
expected = np.array([[[0, np.nan, np.nan]]])
atol = np.array([[[2.4e-38, 0, 0]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([A, B])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True) and (np.signbit(actual) == np.signbit(expected)).ravel()[[0]].all()
sys.exit(0 if right else 1)
