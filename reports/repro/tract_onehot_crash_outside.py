# OneHot on tract 0.23.9: crashes whenever outside
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

indices = np.array([1], "float32")
depth = np.array(1, "float32")
values = np.array([0, 0], "uint64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] indices) => (uint64[?,?] output) { output = OneHot(indices, depth, values) }')
model.graph.initializer.extend([from_array(depth, "depth"), from_array(values, "values")])
expected = np.array([[0]], "uint64")
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([indices])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
