# com.microsoft.GroupQueryAttention on onnxruntime==1.24.4 1.24.4: refused on some inputs when packed_qkv and not has_past
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48], [49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]], [[73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96], [97, 98, 99, 100, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]]], "float32")
seqlens_k = np.array([1, 0], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,3,24] query, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output) { output = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, , , , , seqlens_k, total_sequence_length) }')
expected = np.array([[[17, 18, 19, 20, 21, 22, 23, 24], [41, 42, 43, 44, 45, 46, 47, 48], [41, 42, 43, 44, 45, 46, 47, 48]], [[89, 90, 91, 92, 93, 94, 95, 96], [89, 90, 91, 92, 93, 94, 95, 96], [89, 90, 91, 92, 93, 94, 95, 96]]])
atol = np.array([[[0.012, 0.013, 0.013, 0.014, 0.015, 0.015, 0.016, 0.017], [0.47, 0.48, 0.5, 0.51, 0.52, 0.53, 0.54, 0.55], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf]], [[6.3, 6.4, 6.5, 6.6, 6.6, 6.7, 6.8, 6.8], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
