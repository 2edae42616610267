# Einsum on tract 0.23.9: refused whenever operands >= 2 and implicit and ellipsis_rank in [1, 2]
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

Inputs_0 = np.array([[1, 2], [3, 4], [5, 6]], "float32")
Inputs_1 = np.array([[[[1, 2]]], [[[3, 4]]], [[[5, 6]]], [[[7, 8]]], [[[9, 10]]], [[[11, 12]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[3,2] Inputs_0) => (float[?,?,?] Output) { Output = Einsum<equation="...b,ca...b">(Inputs_0, Inputs_1) }')
model.graph.initializer.extend([from_array(Inputs_1, "Inputs_1")])
expected = np.array([[[5, 11, 17, 23, 29, 35]], [[11, 25, 39, 53, 67, 81]], [[17, 39, 61, 83, 105, 127]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Inputs_0])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.6e-05, equal_nan=True)
sys.exit(0 if right else 1)
