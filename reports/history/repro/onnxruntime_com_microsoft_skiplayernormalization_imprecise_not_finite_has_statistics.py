# com.microsoft.SkipLayerNormalization on onnxruntime 1.32.0: imprecise on some inputs when 'not_finite' in unusual and has_statistics
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[-0.49149123, np.inf]], [[np.inf, -1.6022667]]], "float32")
skip = np.array([[[-0.7679303, 1.5591567]]], "float32")
gamma = np.array([0.6164443, -1.813641], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,2] input, float[1,1,2] skip) => (float[?,?,?] output, float[?,?,?] mean, float[?,?,?] inv_std_var) { output, mean, inv_std_var = com.microsoft.SkipLayerNormalization(input, skip, gamma) }')
model.graph.initializer.extend([from_array(gamma, "gamma")])
expected = np.array([[[np.inf]], [[np.inf]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "skip": skip})[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
