# Softmax on onnx-reference 1.24.0: wrong values on some inputs when flattens
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array([[[1, 2]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2] input) => (float[?,?,?] output) { output = Softmax<axis=1>(input) }')
expected = np.array([[[0.2689414214, 0.7310585786]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
