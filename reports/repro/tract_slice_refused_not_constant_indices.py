# Slice on tract 0.23.9: refused whenever not constant_indices
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

data = np.array([[1, 2], [3, 4], [5, 6], [7, 8], [9, 10]], "float32")
starts = np.array([0, 0], "int64")
ends = np.array([-1, 2], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[5,2] data, int64[2] starts, int64[2] ends) => (float[?,?] output) { output = Slice(data, starts, ends) }')
expected = np.array([[1, 2], [3, 4], [5, 6], [7, 8]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([data, starts, ends])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
