# Slice on tract 0.23.9: wrong shape with at most 7 elements on the first axis that is cut, when out_of_range (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data = np.array([1, 2, 3, 4, 5], "float32")
starts = np.array([-6], "int64")
ends = np.array([-6], "int64")
steps = np.array([-1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case () => (float[?] output) { output = Slice(data, starts, ends, , steps) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(starts, "starts"), from_array(ends, "ends"), from_array(steps, "steps")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
