# InstanceNormalization on tract 0.23.9: imprecise whenever dtype == 'float64' and not single_cell
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[[1.1290858352326842, 1.7232811794969667]]], "float64")
scale = np.array([-1.694298505394479], "float64")
B = np.array([1.0725541857344094], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[1,1,2] input) => (double[?,?,?] output) { output = InstanceNormalization(input, scale, B) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B")])
expected = np.array([[[2.766756723553324, -0.6216483520845051]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.2e-13, equal_nan=True)
sys.exit(0 if right else 1)
