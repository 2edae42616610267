# com.microsoft.GroupQueryAttention on onnxruntime==1.24.4 1.24.4: refused on some inputs when dtype == 'float16' and not packed_qkv
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24]]], "float16")
key = np.array([[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24]]], "float16")
value = np.array([[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24]]], "float16")
past_key = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32]]]], "float16")
past_value = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32]]]], "float16")
seqlens_k = np.array([6], "int32")
total_sequence_length = np.array(7, "int32")
q_norm_weight = np.array([1, 2, 3, 4, 5, 6, 7, 8], "float16")
k_norm_weight = np.array([1, 2, 3, 4, 5, 6, 7, 8], "float16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float16[1,3,8] query, float16[1,3,8] key, float16[1,3,8] value, float16[1,1,4,8] past_key, float16[1,1,4,8] past_value, int32[1] seqlens_k, int32 total_sequence_length) => (float16[?,?,?] output, float16[?,?,?,?] present_key, float16[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, key, value, past_key, past_value, seqlens_k, total_sequence_length, , , , , , , , q_norm_weight, k_norm_weight) }')
model.graph.initializer.extend([from_array(q_norm_weight, "q_norm_weight"), from_array(k_norm_weight, "k_norm_weight")])
expected = np.array([[[25, 26, 27, 28, 29, 30, 31, 32], [25, 26, 27, 28, 29, 30, 31, 32], [25, 26, 27, 28, 29, 30, 31, 32]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "past_key": past_key, "past_value": past_value, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=9.4e+02, equal_nan=True)
sys.exit(0 if right else 1)
