# com.microsoft.SkipSimplifiedLayerNormalization on onnxruntime==1.24.4 1.24.4: refused whenever has_statistics
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[1], [2], [3]], "float32")
skip = np.array([[1], [2], [3]], "float32")
gamma = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[3,1] input, float[3,1] skip) => (float[?,?] output, float[?,?] inv_std_var) { output, "", inv_std_var = com.microsoft.SkipSimplifiedLayerNormalization(input, skip, gamma) }')
model.graph.initializer.extend([from_array(gamma, "gamma")])
expected = np.array([[1], [1], [1]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "skip": skip})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
