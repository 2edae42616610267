# BatchNormalization on onnx-reference 1.24.0: imprecise with more than 84 cells in each plane, when pattern in ['constant', 'large_mean']
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5, 987.5]]], "float16")
scale = np.array([-1.825], "float16")
B = np.array([1.275], "float16")
input_mean = np.array([1.88], "float16")
input_var = np.array([1.106], "float16")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float16[1,1,85] X) => (float16[?,?,?] Y, float16[?] running_mean, float16[?] running_var) { Y, running_mean, running_var = BatchNormalization<training_mode=1>(X, scale, B, input_mean, input_var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(input_mean, "input_mean"), from_array(input_var, "input_var")])
expected = np.array([0.9958007549])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[2])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.018, equal_nan=True)
sys.exit(0 if right else 1)
