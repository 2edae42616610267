# com.microsoft.SkipLayerNormalization on tract 0.23.9: imprecise whenever dtype == 'float32' and pattern == 'square_limit'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[3.4907318e+12, -7.378697e+19]], "float32")
skip = np.array([[0.4837764, 1.7224495]], "float32")
gamma = np.array([-1.1463338, 0.8956227], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,2] input, float[1,2] skip) => (float[?,?] output) { output = com.microsoft.SkipLayerNormalization<epsilon=9.999999960041972e-13>(input, skip, gamma) }')
model.graph.initializer.extend([from_array(gamma, "gamma")])
expected = np.array([[-1.146333814, -0.8956226707]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input, skip])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
