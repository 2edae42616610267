# com.microsoft.RotaryEmbedding on tract 0.23.9: refused whenever rotary_embedding_dim >= 4 and first_position_only
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]]], "float32")
position_ids = np.array([0], "int64")
cos_cache = np.array([[1, 2]], "float32")
sin_cache = np.array([[1, 2]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,8] input, int64[1] position_ids) => (float[?,?,?] output) { output = com.microsoft.RotaryEmbedding<num_heads=1, rotary_embedding_dim=4>(input, position_ids, cos_cache, sin_cache) }')
model.graph.initializer.extend([from_array(cos_cache, "cos_cache"), from_array(sin_cache, "sin_cache")])
expected = np.array([[[-2, -4, 4, 12, 5, 6, 7, 8]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input, position_ids])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.8e-06, equal_nan=True)
sys.exit(0 if right else 1)
