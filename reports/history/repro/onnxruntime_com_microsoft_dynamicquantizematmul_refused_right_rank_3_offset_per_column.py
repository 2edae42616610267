# com.microsoft.DynamicQuantizeMatMul on onnxruntime 1.32.0: refused whenever right_rank == 3 and offset_per_column
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[[1]]], "float32")
B = np.array([[[1, 2]]], "uint8")
b_scale = np.array(1, "float32")
b_zero_point = np.array([1, 2], "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,1] A) => (float[?,?,?] Y) { Y = com.microsoft.DynamicQuantizeMatMul(A, B, b_scale, b_zero_point) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(b_scale, "b_scale"), from_array(b_zero_point, "b_zero_point")])
expected = np.array([[[[0, 0]]], [[[0, 0]]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(5.7e-45, 1e300), True) | np.isinf(5.7e-45)).any(0).all()
sys.exit(0 if right else 1)
