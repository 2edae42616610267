# ConvTranspose on tract 0.23.9: wrong shape whenever same_padding and output_padded
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([[[1]]], "float32")
W = np.array([[[1, 2, 3]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?] Y) { Y = ConvTranspose<auto_pad="SAME_LOWER", output_padding=[1], strides=[2]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'same_output_padding=absorbed': (np.array([[[2, 3]]]), 1.3e-06),
    'same_output_padding=added': (np.array([[[2, 3, 0]]]), 1.3e-06),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
