# DFT on tract 0.23.9: wrong shape whenever not constant_inputs
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

input = np.array([[[1, 2], [3, 4]], [[5, 6], [7, 8]]], "float32")
dft_length = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[2,2,2] input, int64 dft_length) => (float[?,?,?] output) { output = DFT<inverse=1>(input, dft_length) }')
expected = np.array([[[1, 2]], [[5, 6]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input, dft_length])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.9e-05, equal_nan=True)
sys.exit(0 if right else 1)
