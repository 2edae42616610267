# DFT on tract 0.23.9: refused whenever not onesided and has_length and constant_inputs
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[[1], [2]], [[3], [4]]], "float32")
dft_length = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[2,2,1] input) => (float[?,?,?] output) { output = DFT<inverse=1>(input, dft_length) }')
model.graph.initializer.extend([from_array(dft_length, "dft_length")])
expected = np.array([[[1, 0]], [[3, 0]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.9e-06, equal_nan=True)
sys.exit(0 if right else 1)
