# GridSample on tract 0.23.9: imprecise whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[-0.9958754386247022]]], "float64")
grid = np.array([[[0.5], [0.5], [1.5], [1.5], [2]]], "float64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (double[1,1,1] X, double[1,5,1] grid) => (double[?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.array([[[-0.7469065789685266, -0.7469065789685266, -0.24896885965617555, -0.24896885965617555, 0]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X, grid])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.1e-15, equal_nan=True)
sys.exit(0 if right else 1)
