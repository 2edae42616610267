# com.microsoft.GroupQueryAttention on onnxruntime==1.20.1 1.20.1: refused on some inputs when not packed_qkv
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24]], [[25, 26, 27, 28, 29, 30, 31, 32], [33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48]]], "float32")
key = np.array([[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24]], [[25, 26, 27, 28, 29, 30, 31, 32], [33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48]]], "float32")
value = np.array([[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24]], [[25, 26, 27, 28, 29, 30, 31, 32], [33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48]]], "float32")
seqlens_k = np.array([1, 0], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,3,8] query, float[2,3,8] key, float[2,3,8] value, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output) { output = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, key, value, , , seqlens_k, total_sequence_length) }')
expected = np.array([[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [9, 10, 11, 12, 13, 14, 15, 16]], [[25, 26, 27, 28, 29, 30, 31, 32], [25, 26, 27, 28, 29, 30, 31, 32], [25, 26, 27, 28, 29, 30, 31, 32]]])
atol = np.array([[[0.00029, 0.00057, 0.00085, 0.0012, 0.0015, 0.0017, 0.002, 0.0023], [0.016, 0.018, 0.02, 0.022, 0.023, 0.025, 0.027, 0.029], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf]], [[0.23, 0.24, 0.25, 0.25, 0.26, 0.27, 0.28, 0.29], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
