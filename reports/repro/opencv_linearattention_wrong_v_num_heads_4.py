# LinearAttention on opencv 5.1.0: wrong shape whenever v_num_heads == 4
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

query = np.array([[[1, 2, 3, 4]], [[5, 6, 7, 8]]], "float32")
key = np.array([[[1, 2, 3, 4]], [[5, 6, 7, 8]]], "float32")
value = np.array([[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]], [[13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (float[2,1,4] query, float[2,1,4] key, float[2,1,12] value) => (float[?,?,?] output, float[?,?,?,?] present_state) { output, present_state = LinearAttention<kv_num_heads=2, q_num_heads=2, update_rule="linear", v_num_heads=4>(query, key, value) }')
expected = np.array([[[[1, 2, 3], [2, 4, 6]], [[4, 5, 6], [8, 10, 12]], [[21, 24, 27], [28, 32, 36]], [[30, 33, 36], [40, 44, 48]]], [[[65, 70, 75], [78, 84, 90]], [[80, 85, 90], [96, 102, 108]], [[133, 140, 147], [152, 160, 168]], [[154, 161, 168], [176, 184, 192]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(query, "query")
net.setInput(key, "key")
net.setInput(value, "value")
results = net.forward(['output', 'present_state'])
assert all(result is not None for result in results), "an output is missing"
actual = results[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.3e-05, equal_nan=True)
sys.exit(0 if right else 1)
