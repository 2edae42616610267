# LSTM on tract 0.23.9: refused whenever dtype == 'float16' and not has_initial_state
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([[[1], [2]]], "float16")
W = np.array([[[1], [2], [3], [4]]], "float16")
R = np.array([[[1], [2], [3], [4]]], "float16")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float16[1,2,1] X) => (float16[?,?,?,?] Y, float16[?,?,?] Y_h, float16[?,?,?] Y_c) { Y, Y_h, Y_c = LSTM<hidden_size=1>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0.5491002435], [0.6941053274]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.023, equal_nan=True)
sys.exit(0 if right else 1)
