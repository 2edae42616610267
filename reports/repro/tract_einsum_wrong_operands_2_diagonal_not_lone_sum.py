# Einsum on tract 0.23.9: wrong values on some inputs when operands == 2 and diagonal and not lone_sum
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Inputs_0 = np.array([[1, 2], [3, 4]], "float32")
Inputs_1 = np.array([[1, 2], [3, 4], [5, 6], [7, 8]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[2,2] Inputs_0, float[4,2] Inputs_1) => (float[?] Output) { Output = Einsum<equation="aa,ja->j">(Inputs_0, Inputs_1) }')
expected = np.array([9, 19, 29, 39])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Inputs_0, Inputs_1])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-05, equal_nan=True)
sys.exit(0 if right else 1)
