# Einsum on tract 0.23.9: refused whenever ellipsis_rank == 0 and output_rank == 4
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Inputs_0 = np.array([[[1, 2]]], "float32")
Inputs_1 = np.array([[1], [2], [3], [4], [5], [6]], "float32")
Inputs_2 = np.array([[[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1,2] Inputs_0, float[6,1] Inputs_1, float[1,1,2,6] Inputs_2) => (float[?,?,?,?] Output) { Output = Einsum<equation="cba,zc...,cbaz->...zbac">(Inputs_0, Inputs_1, Inputs_2) }')
expected = np.array([[[[1], [14]]], [[[4], [32]]], [[[9], [54]]], [[[16], [80]]], [[[25], [110]]], [[[36], [144]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Inputs_0, Inputs_1, Inputs_2])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.1e-05, equal_nan=True)
sys.exit(0 if right else 1)
