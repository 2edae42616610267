# com.microsoft.GroupQueryAttention on onnxruntime 1.32.0: refused whenever has_norms
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48], [49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72]], [[73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96], [97, 98, 99, 100, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]]], "float32")
seqlens_k = np.array([1, 0], "int32")
total_sequence_length = np.array(3, "int32")
q_norm_weight = np.array([1, 2, 3, 4, 5, 6, 7, 8], "float32")
k_norm_weight = np.array([1, 2, 3, 4, 5, 6, 7, 8], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,3,24] query, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output) { output = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, , , , , seqlens_k, total_sequence_length, , , , , , , , q_norm_weight, k_norm_weight) }')
model.graph.initializer.extend([from_array(q_norm_weight, "q_norm_weight"), from_array(k_norm_weight, "k_norm_weight")])
expected = np.array([[[17, 18, 19, 20, 21, 22, 23, 24], [17.03523886, 18.03523886, 19.03523886, 20.03523886, 21.03523886, 22.03523886, 23.03523886, 24.03523886], [17.04824667, 18.04824667, 19.04824667, 20.04824667, 21.04824667, 22.04824667, 23.04824667, 24.04824667]], [[89, 90, 91, 92, 93, 94, 95, 96], [89, 90, 91, 92, 93, 94, 95, 96], [89, 90, 91, 92, 93, 94, 95, 96]]])
atol = np.array([[[0.024, 0.025, 0.027, 0.028, 0.029, 0.031, 0.032, 0.033], [0.02, 0.021, 0.022, 0.023, 0.024, 0.025, 0.027, 0.028], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf]], [[0.088, 0.089, 0.09, 0.091, 0.092, 0.093, 0.094, 0.095], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf], [np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf, np.inf]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
