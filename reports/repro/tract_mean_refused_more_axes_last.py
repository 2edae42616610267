# Mean on tract 0.23.9: refused whenever more_axes_last
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data_0 = np.array(1, "float32")
data_1 = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float data_0) => (float[?,?] mean) { mean = Mean(data_0, data_1) }')
model.graph.initializer.extend([from_array(data_1, "data_1")])
expected = np.array([[1]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([data_0])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
