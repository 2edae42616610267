# com.microsoft.MatMulIntegerToFloat on onnxruntime 1.32.0: wrong values on some inputs when dtype == 'uint8' and right_dtype == 'int8' and full_range
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[[176, 196, 188, 101]]], "uint8")
B = np.array([[-110, 4, 83, 100, -87], [-101, 124, 29, 23, -113], [-6, -66, 50, 123, 12], [-73, 0, 74, -5, -54]], "int8")
a_scale = np.array(0.013, "float32")
b_scale = np.array(-0.44986814, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (uint8[1,1,4] A) => (float[?,?,?] Y) { Y = com.microsoft.MatMulIntegerToFloat(A, B, a_scale, b_scale) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(a_scale, "a_scale"), from_array(b_scale, "b_scale")])
expected = np.array([[[278.7117647, -73.68840328, -217.3573965, -261.5762868, 237.7796112]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00014, equal_nan=True)
sys.exit(0 if right else 1)
