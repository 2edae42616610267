# com.microsoft.MatMulIntegerToFloat on onnxruntime==1.16.3 1.16.3: refused whenever scale_dtype == 'float16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([1], "int8")
B = np.array([[1]], "int8")
a_scale = np.array(0.013, "float16")
b_scale = np.array(1, "float16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (int8[1] A) => (float16[?] Y) { Y = com.microsoft.MatMulIntegerToFloat(A, B, a_scale, b_scale) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(a_scale, "a_scale"), from_array(b_scale, "b_scale")])
expected = np.array([0.01300048828])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=2.5e-07, equal_nan=True)
sys.exit(0 if right else 1)
