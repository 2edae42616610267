# DequantizePacked on tract 0.23.9: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

x = np.zeros((0,), "uint8")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (uint8[0] x) => (float[?,?] y) { y = DequantizePacked<format="gguf:q4_0", shape=[0, 0]>(x) }')
expected = np.zeros((0, 0))
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([x])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
