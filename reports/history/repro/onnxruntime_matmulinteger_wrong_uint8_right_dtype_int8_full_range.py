# MatMulInteger on onnxruntime 1.32.0: wrong values on some inputs when dtype == 'uint8' and right_dtype == 'int8' and full_range
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[[255, 73, 90, 209]], [[165, 231, 41, 155]]], "uint8")
B = np.array([-126, -94, 65, -62], "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[2,1,4] A) => (int32[?,?] Y) { Y = MatMulInteger(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[-46100], [-49449]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
