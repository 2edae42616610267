# DeformConv on tract 0.23.9: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([[[1], [2], [3], [4]]], "float32")
W = np.array([[[1], [2], [3], [4]], [[5], [6], [7], [8]]], "float32")
offset = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,4,1] X, float[1,1,1] offset) => (float[?,?,?] Y) { Y = DeformConv(X, W, offset) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = np.array([[[0], [0]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X, offset])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.6e-05, equal_nan=True)
sys.exit(0 if right else 1)
