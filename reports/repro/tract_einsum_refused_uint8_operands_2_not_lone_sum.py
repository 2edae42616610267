# Einsum on tract 0.23.9: refused whenever dtype == 'uint8' and operands == 2 and not lone_sum
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Inputs_0 = np.array(1, "uint8")
Inputs_1 = np.array([[1, 2, 3], [4, 5, 6]], "uint8")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (uint8 Inputs_0, uint8[2,3] Inputs_1) => (uint8[?,?] Output) { Output = Einsum<equation=",ij->ij">(Inputs_0, Inputs_1) }')
expected = np.array([[1, 2, 3], [4, 5, 6]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Inputs_0, Inputs_1])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
