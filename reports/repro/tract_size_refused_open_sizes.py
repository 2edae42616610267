# Size on tract 0.23.9: refused with open sizes in the model
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

data = np.array([[-0.82602346]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[rows,columns] data) => (int64 size) { size = Size(data) }')
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
result = loaded.into_model().into_runnable().run([data])[0]
try:
    actual = result.to_numpy()
except tract.TractError:  # tract has a type of its own for sizes.
    actual = result.convert_to(tract.DatumType.I64).to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
