# DynamicQuantizeLinear on tract 0.23.9: wrong values whenever has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

x = np.array(0, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float x) => (uint8 y, float y_scale, uint8 y_zero_point) { y, y_scale, y_zero_point = DynamicQuantizeLinear(x) }')
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([x])[1].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-07, equal_nan=True)
sys.exit(0 if right else 1)
