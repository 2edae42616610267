# Celu on tract 0.23.9: imprecise whenever dtype == 'float64' and alpha != 1.0 and has_negative
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array(-1.1350493878126144e-09, "float64")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (double X) => (double Y) { Y = Celu<alpha=0.25>(X) }')
expected = np.array(-1.1350493852359402e-09)
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.5e-16, equal_nan=True)
sys.exit(0 if right else 1)
