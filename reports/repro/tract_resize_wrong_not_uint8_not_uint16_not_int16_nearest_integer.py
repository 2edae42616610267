# Resize on tract 0.23.9: wrong values when dtype != 'uint8' and dtype != 'uint16' and dtype != 'int16' and mode == 'nearest' and integer
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([442890909], "int32")
scales = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (int32[1] X) => (int32[?] Y) { Y = Resize(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([442890909])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
