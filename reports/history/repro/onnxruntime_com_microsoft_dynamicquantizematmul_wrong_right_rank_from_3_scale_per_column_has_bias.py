# com.microsoft.DynamicQuantizeMatMul on onnxruntime 1.32.0: wrong values whenever right_rank >= 3 and scale_per_column and has_bias
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[[1]]], "float32")
B = np.array([[[1, 2]]], "uint8")
b_scale = np.array([1, 2], "float32")
bias = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,1] A) => (float[?,?,?] Y) { Y = com.microsoft.DynamicQuantizeMatMul(A, B, b_scale, , bias) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(b_scale, "b_scale"), from_array(bias, "bias")])
expected = np.array([[[[2.000000059, 6.000000237]]], [[[2, 6]]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(2.8e-06, 1e300), True) | np.isinf(2.8e-06)).any(0).all()
sys.exit(0 if right else 1)
