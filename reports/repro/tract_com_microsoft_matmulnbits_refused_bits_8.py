# com.microsoft.MatMulNBits on tract 0.23.9: refused whenever bits == 8
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

A = np.array([[1]], "float32")
B = np.array([[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]]], "uint8")
scales = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1] A) => (float[?,?] Y) { Y = com.microsoft.MatMulNBits<K=1, N=1, accuracy_level=0, bits=8, block_size=16>(A, B, scales) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(scales, "scales")])
expected = np.array([[-127]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([A])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7e-05, equal_nan=True)
sys.exit(0 if right else 1)
