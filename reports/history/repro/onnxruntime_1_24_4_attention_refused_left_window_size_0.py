# Attention on onnxruntime==1.24.4 1.24.4: refused whenever left_window_size == 0
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[[1]]], [[[2]]]], "float16")
K = np.array([[[[1]]], [[[2]]]], "float16")
V = np.array([[[[1]]], [[[2]]]], "float16")
past_key = np.array([[[[1], [2]]], [[[3], [4]]]], "float16")
past_value = np.array([[[[1], [2]]], [[[3], [4]]]], "float16")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 25]>'
    'case (float16[2,1,1,1] Q, float16[2,1,1,1] K, float16[2,1,1,1] V, float16[2,1,2,1] past_key, float16[2,1,2,1] past_value) => (float16[?,?,?,?] Y, float16[?,?,?,?] present_key, float16[?,?,?,?] present_value) { Y, present_key, present_value = Attention<left_window_size=0, right_window_size=0>(Q, K, V, , past_key, past_value) }')
expected = np.array([[[[1]]], [[[2]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V, "past_key": past_key, "past_value": past_value})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.21, equal_nan=True)
sys.exit(0 if right else 1)
