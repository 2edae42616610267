# LinearAttention on onnxruntime 1.32.0: refused whenever empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

query = np.zeros((2, 0, 2), "float32")
key = np.zeros((2, 0, 2), "float32")
value = np.zeros((2, 0, 3), "float32")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 27]>'
    'case (float[2,0,2] query, float[2,0,2] key, float[2,0,3] value) => (float[?,?,?] output, float[?,?,?,?] present_state) { output, present_state = LinearAttention<kv_num_heads=1, q_num_heads=1, update_rule="linear">(query, key, value) }')
expected = np.zeros((2, 0, 3))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"query": query, "key": key, "value": value})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
