# Range on tract 0.23.9: refused whenever dtype != 'int32' and large_values and constant_delta
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

start = np.array(-1e+30, "float32")
limit = np.array(8.5e+30, "float32")
delta = np.array(1e+30, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (float[?] output) { output = Range(start, limit, delta) }')
model.graph.initializer.extend([from_array(start, "start"), from_array(limit, "limit"), from_array(delta, "delta")])
expected = np.array([-1.000000015e+30, 0, 1.000000015e+30, 2.00000003e+30, 3.000000045e+30, 4.00000006e+30, 5.000000075e+30, 6.00000009e+30, 7.000000105e+30, 8.00000012e+30])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.4e+25, equal_nan=True)
sys.exit(0 if right else 1)
