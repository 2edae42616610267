# HammingWindow on tract 0.23.9: wrong values whenever opset == 29 and output_datatype == 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

size = np.array(2, "int32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case () => (float[?] output) { output = HammingWindow<periodic=0>(size) }')
model.graph.initializer.extend([from_array(size, "size")])
expected = np.array([0.08000001311, 0.08000001311])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
