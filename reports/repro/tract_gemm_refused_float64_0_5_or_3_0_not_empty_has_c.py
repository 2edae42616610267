# Gemm on tract 0.23.9: refused whenever dtype == 'float64' and beta in [-0.5, 3.0] and not empty and has_c
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

A = np.array([[1]], "float64")
B = np.array([[1]], "float64")
C = np.array(1, "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[1,1] A, double[1,1] B, double C) => (double[?,?] Y) { Y = Gemm<beta=-0.5>(A, B, C) }')
expected = np.array([[0.5]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([A, B, C])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e-15, equal_nan=True)
sys.exit(0 if right else 1)
