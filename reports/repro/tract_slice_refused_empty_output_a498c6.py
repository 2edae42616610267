# Slice on tract 0.23.9: refused whenever empty_output
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

data = np.array([[1, 2], [3, 4], [5, 6], [7, 8], [9, 10]], "float32")
starts = np.array([1, 0], "int32")
ends = np.array([0, 2], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[5,2] data, int32[2] starts, int32[2] ends) => (float[?,?] output) { output = Slice(data, starts, ends) }')
expected = np.zeros((0, 2))
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([data, starts, ends])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
