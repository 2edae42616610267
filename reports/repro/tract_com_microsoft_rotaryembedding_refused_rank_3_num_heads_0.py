# com.microsoft.RotaryEmbedding on tract 0.23.9: refused whenever rank == 3 and num_heads == 0
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[[1.1495057, 0.79756784]]], "float32")
position_ids = np.array([[0]], "int64")
cos_cache = np.array([[-0.38405454]], "float32")
sin_cache = np.array([[-0.95540303]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,2] input, int64[1,1] position_ids) => (float[?,?,?] output) { output = com.microsoft.RotaryEmbedding(input, position_ids, cos_cache, sin_cache) }')
model.graph.initializer.extend([from_array(cos_cache, "cos_cache"), from_array(sin_cache, "sin_cache")])
expected = np.array([[[0.3205258372, -1.404550814]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input, position_ids])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.8e-07, equal_nan=True)
sys.exit(0 if right else 1)
