# LSTM on onnx-reference 1.24.0: accepts an invalid node: invalid == 'weights_shape'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[1]]], "float32")
W = np.array([[[1], [2], [3], [4]]], "float32")
R = np.array([[[1], [2], [3], [4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?] Y) { Y = LSTM<hidden_size=2>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
print('expected: an error, as the node breaks weights_shape', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
