# GridSample on tract 0.23.9: crashes whenever rank != 2 and cubic
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[1]]], "float32")
grid = np.array([[[1], [2], [3], [4], [5]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[1,1,1] X, float[1,5,1] grid) => (float[?,?,?] Y) { Y = GridSample<mode="cubic">(X, grid) }')
expected = np.array([[[0.59375, 0, -0.09375, 0, 0]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X, grid])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
