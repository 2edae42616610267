# Range on tract 0.23.9: wrong shape whenever dtype == 'int64' and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

start = np.array(9007199254740992, "int64")
limit = np.array(9007199254740997, "int64")
delta = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64 limit) => (int64[?] output) { output = Range(start, limit, delta) }')
model.graph.initializer.extend([from_array(start, "start"), from_array(delta, "delta")])
expected = np.array([9007199254740992, 9007199254740993, 9007199254740994, 9007199254740995, 9007199254740996])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([limit])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
