# Mod on onnxruntime==1.24.4 1.24.4: crashes with at most 2 rows of the output, when 'large_integers' in unusual and not fmod and has_negative
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[-2147483648, 2147483646, 2147483647, -2147483648, 2147483646, 2147483646, 2147483646, -2147483648, 2147483647, 2147483646, 2147483647, -2147483647, 2147483646, 2147483646, 2147483646, 2147483646, 2147483646, 2147483646, 2147483646], [2147483647, -2147483647, 2147483646, 2147483646, 2147483646, 2147483646, 2147483647, 2147483646, 2147483647, -2147483648, 2147483646, -2147483647, 2147483647, 2147483647, 2147483647, 2147483646, 2147483646, 2147483647, -2147483648]], "int32")
B = np.array(-1, "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int32[2,19] A) => (int32[?,?] C) { C = Mod(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
