# com.microsoft.MultiHeadAttention on opencv 5.1.0: refused whenever key_rank == 4
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

query = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]], [[9, 10, 11, 12, 13, 14, 15, 16]]], "float32")
key = np.array([[[[1, 2, 3, 4]], [[5, 6, 7, 8]]], [[[9, 10, 11, 12]], [[13, 14, 15, 16]]]], "float32")
value = np.array([[[[1, 2, 3, 4]], [[5, 6, 7, 8]]], [[[9, 10, 11, 12]], [[13, 14, 15, 16]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,8] query, float[2,2,1,4] key, float[2,2,1,4] value) => (float[?,?,?] output) { output = com.microsoft.MultiHeadAttention<num_heads=2>(query, key, value) }')
expected = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]], [[9, 10, 11, 12, 13, 14, 15, 16]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(query, "query")
net.setInput(key, "key")
net.setInput(value, "value")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.02, equal_nan=True)
sys.exit(0 if right else 1)
