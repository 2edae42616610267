# ReduceL2 on tract 0.23.9: imprecise on some inputs when pattern in ['square_limit', 'square_underflow']
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

data = np.array([[3.4907318e+12, -7.378697e+19]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2] data) => (float[?,?] reduced) { reduced = ReduceL2(data) }')
expected = np.array([[7.37869719e+19]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([data])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.2e+13, equal_nan=True)
sys.exit(0 if right else 1)
