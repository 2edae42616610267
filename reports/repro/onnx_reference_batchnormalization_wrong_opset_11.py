# BatchNormalization on onnx-reference 1.24.0: wrong values whenever opset == 11
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[-3]], "float32")
scale = np.array([-3], "float32")
B = np.array([1], "float32")
mean = np.array([3], "float32")
var = np.array([2], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1] X) => (float[?,?] Y) { Y = BatchNormalization(X, scale, B, mean, var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(mean, "mean"), from_array(var, "var")])
expected = np.array([[13.72789024]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.2e-05, equal_nan=True)
sys.exit(0 if right else 1)
