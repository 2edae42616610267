# RotaryEmbedding on tract 0.23.9: refused with one tensor for two inputs
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[[1, 2]]]], "float32")
cos_cache = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,1,1,2] X, float[1,1,1] cos_cache) => (float[?,?,?,?] Y) { Y = RotaryEmbedding(X, cos_cache, cos_cache) }')
expected = np.array([[[[-1, 3]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X, cos_cache])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
