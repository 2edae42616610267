# BatchNormalization on onnx-reference 1.24.0: wrong values on some inputs when pattern == 'thousands'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([-64, 6e+04], "float16")
scale = np.array([1.171], "float16")
B = np.array([-0.727], "float16")
input_mean = np.array([1.237], "float16")
input_var = np.array([64], "float16")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float16[2] X) => (float16[?] Y) { Y = BatchNormalization(X, scale, B, input_mean, input_var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(input_mean, "input_mean"), from_array(input_var, "input_var")])
expected = np.array([-10.2753323, 8780.82945])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=1.3e+02, equal_nan=True)
sys.exit(0 if right else 1)
