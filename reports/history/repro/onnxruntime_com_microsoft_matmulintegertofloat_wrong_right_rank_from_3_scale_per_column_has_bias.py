# com.microsoft.MatMulIntegerToFloat on onnxruntime 1.32.0: wrong values whenever right_rank >= 3 and scale_per_column and has_bias
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[[1]]], "int8")
B = np.array([[[1, 2]]], "int8")
a_scale = np.array(0.013, "float32")
b_scale = np.array([1, 2], "float32")
bias = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (int8[1,1,1] A) => (float[?,?,?] Y) { Y = com.microsoft.MatMulIntegerToFloat(A, B, a_scale, b_scale, , , bias) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(a_scale, "a_scale"), from_array(b_scale, "b_scale"), from_array(bias, "bias")])
expected = np.array([[[1.013, 2.052000001]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.2e-07, equal_nan=True)
sys.exit(0 if right else 1)
