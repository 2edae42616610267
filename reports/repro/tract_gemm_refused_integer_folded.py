# Gemm on tract 0.23.9: refused whenever integer and folded
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

A = np.array([[1]], "int32")
B = np.array([[1]], "int32")
C = np.array(1, "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (int32[?,?] Y) { Y = Gemm(A, B, C) }')
model.graph.initializer.extend([from_array(A, "A"), from_array(B, "B"), from_array(C, "C")])
expected = np.array([[2]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
result = loaded.into_model().into_runnable().run([])[0]
try:
    actual = result.to_numpy()
except tract.TractError:  # tract has a type of its own for sizes.
    actual = result.convert_to(tract.DatumType.I64).to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
