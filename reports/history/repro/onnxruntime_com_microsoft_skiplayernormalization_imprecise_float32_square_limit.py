# com.microsoft.SkipLayerNormalization on onnxruntime 1.32.0: imprecise whenever dtype == 'float32' and pattern == 'square_limit'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[-3.4907318e+12, 7.378697e+19]], "float32")
skip = np.array([[1.4886878, 0.9446508]], "float32")
gamma = np.array([-0.77013564, -1.5507225], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,2] input, float[1,2] skip) => (float[?,?] output) { output = com.microsoft.SkipLayerNormalization(input, skip, gamma) }')
model.graph.initializer.extend([from_array(gamma, "gamma")])
expected = np.array([[0.7701356411, -1.55072248]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "skip": skip})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
