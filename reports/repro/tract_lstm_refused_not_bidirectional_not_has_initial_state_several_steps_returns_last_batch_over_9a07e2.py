# LSTM on tract 0.23.9: refused with 2 or more sequences, when direction != 'bidirectional' and not has_initial_state and several_steps and returns_last (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([[[1], [2]], [[3], [4]]], "float32")
W = np.array([[[1], [2], [3], [4]]], "float32")
R = np.array([[[1], [2], [3], [4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,2,1] X) => (float[?,?,?,?] Y, float[?,?,?] Y_h, float[?,?,?] Y_c) { Y, Y_h, Y_c = LSTM<hidden_size=1>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0.5491002435], [0.6941053274]]], [[[0.9349609605], [0.9536708861]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
