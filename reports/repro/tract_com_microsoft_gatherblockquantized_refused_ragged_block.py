# com.microsoft.GatherBlockQuantized on tract 0.23.9: refused whenever ragged_block
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data = np.array([[1]], "uint8")
indices = np.array([[1]], "int64")
scales = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>'
    'case (int64[1,1] indices) => (float[?,?,?] output) { output = com.microsoft.GatherBlockQuantized(data, indices, scales) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(scales, "scales")])
expected = np.array([[[-0.0, -0.0]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([indices])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e-38, equal_nan=True)
sys.exit(0 if right else 1)
