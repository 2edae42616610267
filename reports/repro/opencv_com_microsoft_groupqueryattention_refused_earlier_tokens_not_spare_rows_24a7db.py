# com.microsoft.GroupQueryAttention on opencv 5.1.0: refused whenever earlier_tokens and not spare_rows
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

query = np.array([[[1], [2]]], "float32")
key = np.array([[[1], [2]]], "float32")
value = np.array([[[1], [2]]], "float32")
past_key = np.array([[[[1]]]], "float32")
past_value = np.array([[[[1]]]], "float32")
seqlens_k = np.array([2], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,2,1] query, float[1,2,1] key, float[1,2,1] value, float[1,1,1,1] past_key, float[1,1,1,1] past_value, int32[1] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, key, value, past_key, past_value, seqlens_k, total_sequence_length) }')
expected = np.array([[[1], [1.786986042]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(query, "query")
net.setInput(key, "key")
net.setInput(value, "value")
net.setInput(past_key, "past_key")
net.setInput(past_value, "past_value")
net.setInput(seqlens_k, "seqlens_k")
net.setInput(total_sequence_length, "total_sequence_length")
results = net.forward(['output', 'present_key', 'present_value'])
assert all(result is not None for result in results), "an output is missing"
actual = results[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2e-05, equal_nan=True)
sys.exit(0 if right else 1)
