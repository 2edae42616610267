# com.microsoft.MultiHeadAttention on onnxruntime==1.16.3 1.16.3: refused whenever unidirectional
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1]]], "float32")
key = np.array([[[[1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,1] query, float[1,1,1,1] key) => (float[?,?,?] output) { output = com.microsoft.MultiHeadAttention<num_heads=1, unidirectional=1>(query, key, key) }')
expected = np.array([[[1]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
