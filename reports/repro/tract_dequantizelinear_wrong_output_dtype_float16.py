# DequantizeLinear on tract 0.23.9: wrong dtype whenever output_dtype == 'float16'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

x = np.array([1], "int8")
x_scale = np.array(0.1, "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (int8[1] x) => (float16[?] y) { y = DequantizeLinear<output_dtype=10>(x, x_scale) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale")])
expected = np.array([0.1000000015])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([x])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.00052, equal_nan=True)
sys.exit(0 if right else 1)
