# com.microsoft.GroupQueryAttention on onnxruntime==1.20.1 1.20.1: wrong values on some inputs when local_window_size >= 2
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.array([[[-1, -0.75, -0.75, 0.25, -1, -0.5, -0.75, 0.25], [-0.25, -0.5, -0.75, -1, -0.5, 0.75, 0.25, -0.75], [-0.5, -0.25, 1, -0.25, -0.5, -1, 0.25, -0.25]], [[1, 1, -0.25, -0.25, 0.75, -0.25, -0.25, 0.25], [0.75, -0.25, -0.5, -0.75, 0.5, 0.25, 1, -0.25], [0.75, -0.5, -0.25, 0.25, -1, -1, 1, -0.75]]], "float32")
key = np.array([[[-1, 3, 3, 1, -3, -3, -2, 2], [-2, 1, -2, 2, 1, 2, -3, -3], [-3, 3, -2, -1, 1, -3, -2, -1]], [[2, 3, -1, -3, 2, 3, 3, 1], [1, 3, 3, -3, 1, 1, -1, -1], [-3, -3, -3, 1, 1, 3, -2, 3]]], "float32")
value = np.array([[[-2, 2, 1, -2, 1, -2, -3, -3], [3, 3, -3, -3, -1, 1, 1, 3], [2, -1, 2, -3, -2, -3, 1, -1]], [[-2, 2, 2, 2, 3, -1, -1, 1], [1, 1, -1, 1, -2, -1, -2, -3], [-3, -1, 2, 3, -3, 1, -2, 3]]], "float32")
seqlens_k = np.array([2, 2], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,3,8] query, float[2,3,8] key, float[2,3,8] value, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<kv_num_heads=1, local_window_size=2, num_heads=1>(query, key, value, , , seqlens_k, total_sequence_length) }')
expected = np.array([[[-2, 2, 1, -2, 1, -2, -3, -3], [2.816990904, 2.963398181, -2.853592723, -2.963398181, -0.9267963617, 0.8901945425, 0.8535927234, 2.780389085], [2.125149538, -0.4994018495, 1.374252312, -3, -1.874850462, -2.499401849, 1, -0.4994018495]], [[-2, 2, 2, 2, 3, -1, -1, 1], [-1.785378309, 1.928459436, 1.785378309, 1.928459436, 2.642297182, -1, -1.071540564, 0.7138377459], [0.1004701951, 0.5502350976, -0.3253526464, 1.449764902, -2.224882451, -0.5502350976, -2, -1.650705293]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.2e-05, equal_nan=True)
sys.exit(0 if right else 1)
