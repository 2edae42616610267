# com.microsoft.GroupQueryAttention on opencv 5.1.0: wrong values whenever qk_output == 2
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

query = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
key = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
value = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
seqlens_k = np.array([2, 2], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,3,1] query, float[2,3,1] key, float[2,3,1] value, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value, float[?,?,?,?] output_qk) { output, present_key, present_value, output_qk = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1, qk_output=2>(query, key, value, , , seqlens_k, total_sequence_length) }')
expected = np.array([[[[1, 0, 0], [0.119202922, 0.880797078, 0], [0.002355633081, 0.04731415522, 0.9503302117]]], [[[1, 0, 0], [0.006692850924, 0.9933071491, 0], [6.128982467e-06, 0.002472608002, 0.997521263]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(query, "query")
net.setInput(key, "key")
net.setInput(value, "value")
net.setInput(seqlens_k, "seqlens_k")
net.setInput(total_sequence_length, "total_sequence_length")
results = net.forward(['output', 'present_key', 'present_value', 'output_qk'])
assert all(result is not None for result in results), "an output is missing"
actual = results[3]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8e-05, equal_nan=True)
sys.exit(0 if right else 1)
