# com.microsoft.GroupQueryAttention on onnxruntime==1.16.3 1.16.3: refused always
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
key = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
value = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
seqlens_k = np.array([1, 0], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,3,1] query, float[2,3,1] key, float[2,3,1] value, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, key, value, , , seqlens_k, total_sequence_length) }')
expected = np.array([[[1], [1.880797078], [1.952574127]], [[4], [4], [4]]])
atol = np.array([[[4.7e-06], [2.1e-05], [np.inf]], [[0.00015], [np.inf], [np.inf]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
