# com.microsoft.MultiHeadAttention on onnxruntime==1.20.1 1.20.1: wrong values with at least 4 keys with those of the past, when not unidirectional and mask_rank != None (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1]]], "float32")
key = np.array([[[1], [2], [3], [4]]], "float32")
value = np.array([[[1], [2], [3], [4]]], "float32")
key_padding_mask = np.array([[1, 1, 1, 0]], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,1] query, float[1,4,1] key, float[1,4,1] value, int32[1,4] key_padding_mask) => (float[?,?,?] output) { output = com.microsoft.MultiHeadAttention<num_heads=1>(query, key, value, , key_padding_mask) }')
expected = np.array([[[2.575210383]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "key_padding_mask": key_padding_mask})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.5e-05, equal_nan=True)
sys.exit(0 if right else 1)
