# SimplifiedLayerNormalization on tract 0.23.9: refused whenever mixed_types
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([1], "float16")
scale = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float16[1] X) => (float[?] Y) { Y = SimplifiedLayerNormalization(X, scale) }')
model.graph.initializer.extend([from_array(scale, "scale")])
expected = np.array([0.999995])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.017, equal_nan=True)
sys.exit(0 if right else 1)
