# BatchNormalization on onnx-reference 1.24.0: wrong dtype whenever training_mode and mixed_types
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[1]], "float16")
scale = np.array([1], "float32")
B = np.array([1], "float32")
input_mean = np.array([1], "float32")
input_var = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 15]>'
    'case (float16[1,1] X) => (float16[?,?] Y, float[?] running_mean, float[?] running_var) { Y, running_mean, running_var = BatchNormalization<training_mode=1>(X, scale, B, input_mean, input_var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(input_mean, "input_mean"), from_array(input_var, "input_var")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[1])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0067, equal_nan=True)
sys.exit(0 if right else 1)
