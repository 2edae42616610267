# HardSwish on tract 0.23.9: wrong values on some inputs when dtype == 'float32' and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[1.7014117e+38], [8.5070587e+37], [-3.4028235e+38]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[3,1] X) => (float[?,?] Y) { Y = HardSwish(X) }')
expected = np.array([[1.701411733e+38], [8.507058666e+37], [-0.0]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.2e+31, equal_nan=True)
sys.exit(0 if right else 1)
