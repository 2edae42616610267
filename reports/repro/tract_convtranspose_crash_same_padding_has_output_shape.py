# ConvTranspose on tract 0.23.9: crashes whenever same_padding and has_output_shape
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([[[1]]], "float32")
W = np.array([[[1, 2]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?] Y) { Y = ConvTranspose<auto_pad="SAME_LOWER", output_shape=[1]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = np.array([[[2]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.3e-07, equal_nan=True)
sys.exit(0 if right else 1)
