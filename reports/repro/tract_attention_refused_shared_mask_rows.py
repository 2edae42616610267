# Attention on tract 0.23.9: refused whenever shared_mask_rows
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Q = np.array([[[[1], [2]]]], "float32")
K = np.array([[[[1]]]], "float32")
V = np.array([[[[1]]]], "float32")
attn_mask = np.array([[[[1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,1,2,1] Q, float[1,1,1,1] K, float[1,1,1,1] V, float[1,1,1,1] attn_mask) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V, attn_mask) }')
expected = np.array([[[[1], [1]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Q, K, V, attn_mask])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.9e-06, equal_nan=True)
sys.exit(0 if right else 1)
