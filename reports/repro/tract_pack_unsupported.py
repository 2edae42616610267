# Pack on tract 0.23.9: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.zeros((0,), "uint8")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (uint8[0] X) => (uint8[?] Y) { Y = Pack<bits=1>(X) }')
expected = np.zeros((0,))
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
