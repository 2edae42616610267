# com.microsoft.GroupQueryAttention on onnxruntime==1.24.4 1.24.4: refused whenever dtype == 'float16' and not has_past
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48], [49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]], [[73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96], [97, 98, 99, 100, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]]], "float16")
seqlens_k = np.array([1, 0], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float16[2,3,24] query, int32[2] seqlens_k, int32 total_sequence_length) => (float16[?,?,?] output) { output = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, , , , , seqlens_k, total_sequence_length) }')
expected = np.array([[[17, 18, 19, 20, 21, 22, 23, 24], [41, 42, 43, 44, 45, 46, 47, 48], [41, 42, 43, 44, 45, 46, 47, 48]], [[89, 90, 91, 92, 93, 94, 95, 96], [89, 90, 91, 92, 93, 94, 95, 96], [89, 90, 91, 92, 93, 94, 95, 96]]])
atol = np.array([[[93, 98, 1.1e+02, 1.1e+02, 1.2e+02, 1.2e+02, 1.3e+02, 1.4e+02], [3.7e+03, 3.7e+03, 3.8e+03, 3.9e+03, 4e+03, 4.1e+03, 4.2e+03, 4.3e+03], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf]], [[4.9e+04, 5e+04, 5e+04, 5.1e+04, 5.1e+04, 5.2e+04, 5.2e+04, 5.3e+04], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and (np.isclose(actual.astype(float), expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
