# DFT on tract 0.23.9: wrong shape whenever rank == 4 and last_axis and default_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

input = np.array([[[[1]], [[2]], [[3]]], [[[4]], [[5]], [[6]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[2,3,1,1] input) => (float[?,?,?,?] output) { output = DFT<onesided=1>(input) }')
expected = np.array([[[[1, 0]], [[2, 0]], [[3, 0]]], [[[4, 0]], [[5, 0]], [[6, 0]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.9e-06, equal_nan=True)
sys.exit(0 if right else 1)
