# com.microsoft.MultiHeadAttention on onnxruntime==1.16.3 1.16.3: wrong values with 2 or more keys with those of the past, when bias_shared_by_items (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 0.25, -0.25, -0.5, 0.75, 0.25, 0.25, 1]], [[-0.25, -0.5, -0.25, 0.5, -0.75, -0.5, -0.75, 1]]], "float32")
key = np.array([[[1, -3, 2, -2, 1, -3, 3, -1], [-1, -1, 2, -3, 3, 2, 1, -3]], [[1, 1, 1, 1, -3, 2, 3, -1], [-2, -3, 1, -2, 2, 2, 3, 1]]], "float32")
value = np.array([[[3, 3, -1, -2, 2, -2, -1, -2], [-1, 3, -2, -3, 3, -1, -2, 3]], [[2, -1, -1, 3, 2, -3, -3, -3], [2, 1, -1, -2, 1, 3, 2, -2]]], "float32")
attention_bias = np.array([[[[-2, -3]], [[3, 1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,8] query, float[2,2,8] key, float[2,2,8] value, float[1,2,1,2] attention_bias) => (float[?,?,?] output) { output = com.microsoft.MultiHeadAttention<num_heads=2>(query, key, value, , , attention_bias) }')
expected = np.array([[[2.270297905, 3, -1.182425524, -2.182425524, 2.13296424, -1.86703576, -1.13296424, -1.335178799]], [[2, -0.1853331999, -1, 0.9633329998, 1.94659667, -2.679580021, -2.732983351, -2.94659667]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "attention_bias": attention_bias})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.6e-05, equal_nan=True)
sys.exit(0 if right else 1)
