# Range on tract 0.23.9: crashes on some inputs when fractional and constant_delta
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

start = np.array(0, "float32")
limit = np.array(9.5e-12, "float32")
delta = np.array(1e-12, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (float[?] output) { output = Range(start, limit, delta) }')
model.graph.initializer.extend([from_array(start, "start"), from_array(limit, "limit"), from_array(delta, "delta")])
expected = np.array([0, 9.99999996e-13, 1.999999992e-12, 2.999999988e-12, 3.999999984e-12, 4.99999998e-12, 5.999999976e-12, 6.999999972e-12, 7.999999968e-12, 8.999999964e-12])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.2e-17, equal_nan=True)
sys.exit(0 if right else 1)
