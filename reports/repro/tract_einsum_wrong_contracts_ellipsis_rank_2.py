# Einsum on tract 0.23.9: wrong shape whenever contracts and ellipsis_rank == 2
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Inputs_0 = np.array([[[1]]], "float32")
Inputs_1 = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1,1] Inputs_0, float[1,1] Inputs_1) => (float[?,?,?] Output) { Output = Einsum<equation="...k,kj->...j">(Inputs_0, Inputs_1) }')
expected = np.array([[[1]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Inputs_0, Inputs_1])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
