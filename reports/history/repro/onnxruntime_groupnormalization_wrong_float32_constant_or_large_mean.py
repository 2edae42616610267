# GroupNormalization on onnxruntime 1.32.0: wrong values on some inputs when dtype == 'float32' and pattern in ['constant', 'large_mean']
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[3.1e+09, 3.1e+09, 3.1e+09, 3.1e+09, 3.1e+09, 3.1e+09, 3.1e+09, 3.1e+09, 3.1e+09], [3.4875e+09, 3.4875e+09, 3.4875e+09, 3.4875e+09, 3.4875e+09, 3.4875e+09, 3.4875e+09, 3.4875e+09, 3.4875e+09]], [[3.875e+09, 3.875e+09, 3.875e+09, 3.875e+09, 3.875e+09, 3.875e+09, 3.875e+09, 3.875e+09, 3.875e+09], [4.2625e+09, 4.2625e+09, 4.2625e+09, 4.2625e+09, 4.2625e+09, 4.2625e+09, 4.2625e+09, 4.2625e+09, 4.2625e+09]]], "float32")
scale = np.array([1.564115, 1.6693668], "float32")
bias = np.array([-0.28611332, 0.63273275], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[2,2,9] X) => (float[?,?,?] Y) { Y = GroupNormalization<num_groups=2>(X, scale, bias) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(bias, "bias")])
expected = np.array([[[-0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218], [0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749]], [[-0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218, -0.2861133218], [0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749, 0.632732749]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.4, equal_nan=True)
sys.exit(0 if right else 1)
