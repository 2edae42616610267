# Swish on tract 0.23.9: wrong values when dtype == 'float32' and not finite
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([2, 3, np.nan], "float32")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[3] X) => (float[?] Y) { Y = Swish<alpha=1.0>(X) }')
expected = np.array([1.761594156, 2.85772238, np.nan])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
