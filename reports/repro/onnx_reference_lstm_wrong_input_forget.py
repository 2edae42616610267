# LSTM on onnx-reference 1.24.0: wrong values on some inputs when input_forget
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[1]], [[2]]], "float32")
W = np.array([[[1], [2], [3], [4], [5], [6], [7], [8]]], "float32")
R = np.array([[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13, 14], [15, 16]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1,1] X) => (float[?,?,?,?] Y) { Y = LSTM<hidden_size=2, input_forget=1>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'coupled_gates=forget_from_input': (np.array([[[[0.5941317299, 0.6941053274]]], [[[0.7595178431, 0.7615845379]]]]), 3.1e-06),
    'coupled_gates=input_from_forget': (np.array([[[[0.00637533083, 0.002428144542]]], [[[0.006718398688, 0.002477387825]]]]), 2.8e-06),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
