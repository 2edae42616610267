# InstanceNormalization on onnxruntime 1.32.0: wrong values on some inputs when pattern == 'constant'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[3.1e+09], [3.4875e+09]]], "float32")
scale = np.array([-1.6824095, -0.27126038], "float32")
B = np.array([-1.0494426, 1.5765424], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,1] input) => (float[?,?,?] output) { output = InstanceNormalization(input, scale, B) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B")])
expected = np.array([[[-1.049442649], [1.576542377]]])
atol = np.array([[[3.5], [0.57]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
