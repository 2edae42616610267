# Attention on opencv 5.1.0: refused whenever has_lengths
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

Q = np.array([[[[1]]]], "float32")
K = np.array([[[[1]]]], "float32")
V = np.array([[[[1]]]], "float32")
nonpad_kv_seqlen = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[1,1,1,1] Q, float[1,1,1,1] K, float[1,1,1,1] V, int64[1] nonpad_kv_seqlen) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V, , , , nonpad_kv_seqlen) }')
expected = np.array([[[[1]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(Q, "Q")
net.setInput(K, "K")
net.setInput(V, "V")
net.setInput(nonpad_kv_seqlen, "nonpad_kv_seqlen")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
