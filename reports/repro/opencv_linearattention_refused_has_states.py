# LinearAttention on opencv 5.1.0: refused whenever has_states
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

query = np.array([[[1, 2]], [[3, 4]]], "float32")
key = np.array([[[1, 2]], [[3, 4]]], "float32")
value = np.array([[[1, 2, 3]], [[4, 5, 6]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (float[2,1,2] query, float[2,1,2] key, float[2,1,3] value) => (float[?,?,?] output, float[?,?,?,?] present_state, float[?,?,?,?,?] states) { output, present_state, states = LinearAttention<kv_num_heads=1, q_num_heads=1, update_rule="linear">(query, key, value) }')
expected = np.array([[[3.535533906, 7.071067812, 10.60660172]], [[70.71067812, 88.38834765, 106.0660172]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(query, "query")
net.setInput(key, "key")
net.setInput(value, "value")
results = net.forward(['output', 'present_state', 'states'])
assert all(result is not None for result in results), "an output is missing"
actual = results[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00016, equal_nan=True)
sys.exit(0 if right else 1)
