# com.microsoft.MultiHeadAttention on onnxruntime==1.20.1 1.20.1: wrong values with more than 2 keys with those of the past, when bias_shared_by_heads (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[-1, -0.25, 1, 0.75, 0.75, -0.75, 0.25, -0.5]], [[1, -0.25, 0.75, -0.75, 1, -1, -0.25, 0.25]]], "float32")
key = np.array([[[-1, -3, 3, -3, -3, 3, 1, -1], [2, -2, -2, -2, 1, -2, 3, -1], [2, -2, 3, -1, -3, -2, -1, 1]], [[-3, 3, 2, -1, 1, 1, 2, -2], [2, 2, 3, 3, -1, -3, 1, 3], [-3, 1, -1, 2, -2, -3, -3, -1]]], "float32")
value = np.array([[[2, 1, 2, -2, 3, -3, 2, -1], [3, 2, 1, -2, -3, 2, 1, -1], [1, 3, 3, -2, -3, 2, 2, 2]], [[2, -2, 3, 1, -3, 3, -1, 3], [2, -3, 1, -2, -3, 1, -3, 1], [-3, 2, 3, -2, -2, 3, -2, 3]]], "float32")
attention_bias = np.array([[[[-2, 2, 1]]], [[[-1, -1, 3]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,8] query, float[2,3,8] key, float[2,3,8] value, float[2,1,1,3] attention_bias) => (float[?,?,?] output) { output = com.microsoft.MultiHeadAttention<num_heads=2>(query, key, value, , , attention_bias) }')
expected = np.array([[[1.334810608, 2.691841121, 2.665189392, -2, -2.997158618, 1.997632181, 1.029771913, -0.9121049514]], [[-0.8704849648, -0.05181945601, 2.303585144, -1.766913263, -2.034231567, 2.941672641, -2.024095792, 2.941672641]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "attention_bias": attention_bias})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.6e-05, equal_nan=True)
sys.exit(0 if right else 1)
