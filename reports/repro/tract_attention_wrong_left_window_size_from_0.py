# Attention on tract 0.23.9: wrong values whenever left_window_size >= 0
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Q = np.array([[[[0.5], [-0.5], [-1]]], [[[0.5], [-1], [0.25]]]], "float32")
K = np.array([[[[-3], [-2]]], [[[2], [2]]]], "float32")
V = np.array([[[[3], [-3]]], [[[1], [-2]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 25]>'
    'case (float[2,1,3,1] Q, float[2,1,2,1] K, float[2,1,2,1] V) => (float[?,?,?,?] Y) { Y = Attention<left_window_size=1>(Q, K, V) }')
expected = np.array([[[[-0.7347559872], [0.7347559872], [-3]]], [[[-0.5], [-0.5], [-2]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Q, K, V])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.3e-05, equal_nan=True)
sys.exit(0 if right else 1)
