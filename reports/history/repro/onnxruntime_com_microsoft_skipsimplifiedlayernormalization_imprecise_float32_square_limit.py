# com.microsoft.SkipSimplifiedLayerNormalization on onnxruntime 1.32.0: imprecise whenever dtype == 'float32' and pattern == 'square_limit'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[-7.378697e+19]], [[-3.4907318e+12]]], "float32")
skip = np.array([[[-1.6843997]]], "float32")
gamma = np.array([-1.9839476], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,1] input, float[1,1,1] skip) => (float[?,?,?] output) { output = com.microsoft.SkipSimplifiedLayerNormalization(input, skip, gamma) }')
model.graph.initializer.extend([from_array(gamma, "gamma")])
expected = np.array([[[1.983947635]], [[1.983947635]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "skip": skip})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.9e-06, equal_nan=True)
sys.exit(0 if right else 1)
