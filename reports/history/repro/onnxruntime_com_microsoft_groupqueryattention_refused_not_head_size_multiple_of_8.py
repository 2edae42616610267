# com.microsoft.GroupQueryAttention on onnxruntime 1.32.0: refused whenever not head_size_multiple_of_8
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[10, 11, 12], [13, 14, 15], [16, 17, 18]]], "float32")
seqlens_k = np.array([1, 0], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,3,3] query, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output) { output = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, , , , , seqlens_k, total_sequence_length) }')
expected = np.array([[[3], [5.999981567], [5.999999998]], [[12], [12], [12]]])
atol = np.array([[[2.1e-05], [0.00028], [np.inf]], [[0.0029], [np.inf], [np.inf]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
