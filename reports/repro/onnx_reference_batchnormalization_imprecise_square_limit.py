# BatchNormalization on onnx-reference 1.24.0: imprecise whenever pattern == 'square_limit'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[-7.378697e+19], [3.4907318e+12]], "float32")
scale = np.array([0.609944], "float32")
B = np.array([1.2665715], "float32")
input_mean = np.array([-1.4272975], "float32")
input_var = np.array([1.4928559], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[2,1] X) => (float[?,?] Y, float[?] running_mean, float[?] running_var) { Y, running_mean, running_var = BatchNormalization<training_mode=1>(X, scale, B, input_mean, input_var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(input_mean, "input_mean"), from_array(input_var, "input_var")])
expected = np.array([[0.6566275358], [1.876515508]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
