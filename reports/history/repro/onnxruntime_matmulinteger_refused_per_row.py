# MatMulInteger on onnxruntime 1.32.0: refused whenever per_row
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[1], [2]], "int8")
B = np.array([[1]], "int8")
a_zero_point = np.array([-5, -2], "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[2,1] A) => (int32[?,?] Y) { Y = MatMulInteger(A, B, a_zero_point) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(a_zero_point, "a_zero_point")])
expected = np.array([[6], [4]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
