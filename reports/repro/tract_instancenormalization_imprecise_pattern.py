# InstanceNormalization on tract 0.23.9: imprecise on some inputs when pattern
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[[-7.378697e+19, 3.4907318e+12]]], "float32")
scale = np.array([1.9704939], "float32")
B = np.array([1.3416578], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2] input) => (float[?,?,?] output) { output = InstanceNormalization(input, scale, B) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B")])
expected = np.array([[[-0.6288361549, 3.31215167]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.1e-05, equal_nan=True)
sys.exit(0 if right else 1)
