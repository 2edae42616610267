# com.microsoft.GroupQueryAttention on onnxruntime==1.24.4 1.24.4: refused only on the first run, when dtype == 'float32' and packed_qkv (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48], [49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]]], "float32")
past_key = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32]]]], "float32")
past_value = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32]]]], "float32")
seqlens_k = np.array([6], "int32")
total_sequence_length = np.array(7, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,3,24] query, float[1,1,4,8] past_key, float[1,1,4,8] past_value, int32[1] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<causal=1, do_rotary=0, k_quant_type="NONE", kv_num_heads=1, local_window_size=-1, num_heads=1, qk_output=0, rotary_interleaved=0, sliding_window_cache=0, smooth_softmax=-1, softcap=0.0, v_quant_type="NONE">(query, , , past_key, past_value, seqlens_k, total_sequence_length) }')
expected = np.array([[[25, 26, 27, 28, 29, 30, 31, 32], [41, 42, 43, 44, 45, 46, 47, 48], [65, 66, 67, 68, 69, 70, 71, 72]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "past_key": past_key, "past_value": past_value, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.6, equal_nan=True)
sys.exit(0 if right else 1)
