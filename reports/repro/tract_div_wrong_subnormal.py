# Div on tract 0.23.9: wrong values whenever pattern == 'subnormal'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

A = np.array([[-1e-45]], "float32")
B = np.array([[1e-45]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1] A) => (float[?,?] C) { C = Div(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[-1]], [[np.nan]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([A])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(4.9e-07, 1e300), True) | np.isinf(4.9e-07)).any(0).all()
sys.exit(0 if right else 1)
