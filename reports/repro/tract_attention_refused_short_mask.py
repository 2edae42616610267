# Attention on tract 0.23.9: refused whenever short_mask
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Q = np.array([[[[1, 2, 3, 4]]], [[[5, 6, 7, 8]]]], "float32")
K = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]], [[[13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24]]]], "float32")
V = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]], [[[13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24]]]], "float32")
attn_mask = np.array([[1, 2]], "float32")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[2,1,1,4] Q, float[2,1,3,4] K, float[2,1,3,4] V, float[1,2] attn_mask) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V, attn_mask) }')
expected = np.array([[[[4.999999997, 5.999999997, 6.999999997, 7.999999997]]], [[[17, 18, 19, 20]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Q, K, V, attn_mask])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.016, equal_nan=True)
sys.exit(0 if right else 1)
