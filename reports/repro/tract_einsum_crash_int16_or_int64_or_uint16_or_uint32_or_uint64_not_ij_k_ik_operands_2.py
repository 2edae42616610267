# Einsum on tract 0.23.9: crashes whenever dtype in ['int16', 'int64', 'uint16', 'uint32', 'uint64'] and equation != 'ij,k->ik' and operands == 2
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Inputs_0 = np.array(1, "int64")
Inputs_1 = np.array([[1, 2, 3], [4, 5, 6]], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int64 Inputs_0, int64[2,3] Inputs_1) => (int64[?,?] Output) { Output = Einsum<equation=",ij->ij">(Inputs_0, Inputs_1) }')
expected = np.array([[1, 2, 3], [4, 5, 6]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Inputs_0, Inputs_1])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
