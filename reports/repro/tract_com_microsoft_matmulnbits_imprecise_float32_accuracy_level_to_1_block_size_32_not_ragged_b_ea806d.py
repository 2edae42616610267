# com.microsoft.MatMulNBits on tract 0.23.9: imprecise on some inputs when dtype == 'float32' and accuracy_level <= 1 and block_size == 32 and not ragged_block
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

A = np.array([[-1.3477807, -1.6644373, 1.6809696, 0.8711462, 1.5308818, -1.089398, -1.7535919, -0.4050736, 0.79783577, -1.1876743, -0.3914541, 1.768012, 1.7918735, -1.2214402, -0.7724848, 1.7850337, 1.8076466, 1.9506459, -0.8950803, 0.8277747, 1.0688672, -1.0008947, -1.4785223, 0.91738886, -1.2725428, -0.31411844, -0.7585084, -1.4680418, 1.7560076, -0.2652719, 1.0886984, 1.7773236]], "float32")
B = np.array([[[207, 206, 67, 29, 53, 109, 252, 237, 26, 212, 64, 227, 6, 166, 132, 0]]], "uint8")
scales = np.array([[0.030427985]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,32] A) => (float[?,?] Y) { Y = com.microsoft.MatMulNBits<K=32, N=1, accuracy_level=0, bits=4, block_size=32>(A, B, scales) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(scales, "scales")])
expected = np.array([[-0.8677452652]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([A])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.9e-05, equal_nan=True)
sys.exit(0 if right else 1)
