# BatchNormalization on onnxruntime==1.20.1 1.20.1: crashes whenever rank == 1
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([1], "float32")
scale = np.array([1], "float32")
B = np.array([1], "float32")
mean = np.array([1], "float32")
var = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] X) => (float[?] Y) { Y = BatchNormalization(X, scale, B, mean, var) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(B, "B"), from_array(mean, "mean"), from_array(var, "var")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.9e-07, equal_nan=True)
sys.exit(0 if right else 1)
