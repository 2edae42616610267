# DequantizeLinear on tract 0.23.9: refused whenever scale_dtype == 'float16'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

x = np.array([1], "uint8")
x_scale = np.array(0.1, "float16")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (uint8[1] x) => (float16[?] y) { y = DequantizeLinear(x, x_scale) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale")])
expected = np.array([0.09997558594])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([x])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.00052, equal_nan=True)
sys.exit(0 if right else 1)
