# BatchNormalization on onnxruntime 1.32.0: wrong values on some inputs when pattern == 'constant'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[3.1e+09, 3.4875e+09]], "float32")
scale = np.array([0.39611736, 1.1285104], "float32")
B = np.array([1.6043769, 1.4525496], "float32")
input_mean = np.array([0.32783505, -1.4079553], "float32")
input_var = np.array([0.67592955, 1.8873731], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[1,2] X) => (float[?,?] Y, float[?] running_mean, float[?] running_var) { Y, running_mean, running_var = BatchNormalization<training_mode=1>(X, scale, B, input_mean, input_var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(input_mean, "input_mean"), from_array(input_var, "input_var")])
expected = np.array([[1.604376912, 1.452549577]])
atol = np.array([[0.82, 2.3]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
