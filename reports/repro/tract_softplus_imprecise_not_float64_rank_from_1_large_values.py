# Softplus on tract 0.23.9: imprecise when dtype != 'float64' and rank >= 1 and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([119, -72], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 22]>'
    'case (float[2] X) => (float[?] Y) { Y = Softplus(X) }')
expected = np.array([119, 5.38018616e-32])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.3e-05, equal_nan=True)
sys.exit(0 if right else 1)
