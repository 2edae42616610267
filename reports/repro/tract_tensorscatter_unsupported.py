# TensorScatter on tract 0.23.9: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

past_cache = np.array([[[[1], [2], [3], [4], [5]]], [[[6], [7], [8], [9], [10]]]], "float32")
update = np.array([[[[1]]], [[[2]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[2,1,5,1] past_cache, float[2,1,1,1] update) => (float[?,?,?,?] present_cache) { present_cache = TensorScatter(past_cache, update) }')
expected = np.array([[[[1], [2], [3], [4], [5]]], [[[2], [7], [8], [9], [10]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([past_cache, update])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
