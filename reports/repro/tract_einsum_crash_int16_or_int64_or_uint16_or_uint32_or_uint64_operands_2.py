# Einsum on tract 0.23.9: crashes on some inputs when dtype in ['int16', 'int64', 'uint16', 'uint32', 'uint64'] and operands == 2
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Inputs_0 = np.array([[1]], "int64")
Inputs_1 = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int64[1,1] Inputs_0, int64[1] Inputs_1) => (int64[?] Output) { Output = Einsum<equation="jz,z->z">(Inputs_0, Inputs_1) }')
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
result = loaded.into_model().into_runnable().run([Inputs_0, Inputs_1])[0]
try:
    actual = result.to_numpy()
except tract.TractError:  # tract has a type of its own for sizes.
    actual = result.convert_to(tract.DatumType.I64).to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
