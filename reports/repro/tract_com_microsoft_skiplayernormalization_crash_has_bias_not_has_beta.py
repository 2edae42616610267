# com.microsoft.SkipLayerNormalization on tract 0.23.9: crashes whenever has_bias and not has_beta
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[1], [2], [3]], "float32")
skip = np.array([[1], [2], [3]], "float32")
gamma = np.array([1], "float32")
bias = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[3,1] input, float[3,1] skip) => (float[?,?] output) { output = com.microsoft.SkipLayerNormalization<epsilon=9.999999960041972e-13>(input, skip, gamma, , bias) }')
model.graph.initializer.extend([from_array(gamma, "gamma"), from_array(bias, "bias")])
expected = np.array([[0], [0], [0]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input, skip])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.1, equal_nan=True)
sys.exit(0 if right else 1)
