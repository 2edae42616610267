# AffineGrid on tract 0.23.9: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

theta = np.array([[[1, 2, 3], [4, 5, 6]]], "float32")
size = np.array([1, 3, 1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[1,2,3] theta) => (float[?,?,?,?] grid) { grid = AffineGrid(theta, size) }')
model.graph.initializer.extend([from_array(size, "size")])
expected = np.array([[[[3, 6]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([theta])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.1e-05, equal_nan=True)
sys.exit(0 if right else 1)
