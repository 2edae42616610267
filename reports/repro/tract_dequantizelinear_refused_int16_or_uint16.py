# DequantizeLinear on tract 0.23.9: refused whenever dtype in ['int16', 'uint16']
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

x = np.array([2], "uint16")
x_scale = np.array(0.1, "float32")
x_zero_point = np.array(29999, "uint16")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (uint16[1] x) => (float[?] y) { y = DequantizeLinear(x, x_scale, x_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point")])
expected = np.array([-2999.700045])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([x])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0015, equal_nan=True)
sys.exit(0 if right else 1)
