# com.microsoft.GroupQueryAttention on opencv 5.1.0: wrong values whenever not causal and not single_query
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
    'case (float[2,3,1] query, float[2,3,1] key, float[2,3,1] value, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output) { output = com.microsoft.GroupQueryAttention<causal=0, kv_num_heads=1, num_heads=1>(query, key, value, , , seqlens_k, total_sequence_length) }')
expected = np.array([[[2.575210383], [2.850937092], [2.947974579]], [[5.981361072], [5.993217263], [5.997515134]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(query, "query")
net.setInput(key, "key")
net.setInput(value, "value")
net.setInput(seqlens_k, "seqlens_k")
net.setInput(total_sequence_length, "total_sequence_length")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00049, equal_nan=True)
sys.exit(0 if right else 1)
