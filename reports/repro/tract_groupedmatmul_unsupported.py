# GroupedMatMul on tract 0.23.9: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[1]], "float32")
weights = np.array([[[1]], [[2]], [[3]]], "float32")
group_indices = np.zeros((1, 0), "int64")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (float[1,1] input, int64[1,0] group_indices) => (float[?,?,?] output) { output = GroupedMatMul(input, weights, group_indices) }')
model.graph.initializer.extend([from_array(weights, "weights")])
expected = np.zeros((1, 0, 1))
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input, group_indices])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
