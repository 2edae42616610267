# Attention on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when has_lengths
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[[1]]], [[[2]]]], "float32")
K = np.array([[[[1], [2]]], [[[3], [4]]]], "float32")
V = np.array([[[[1], [2]]], [[[3], [4]]]], "float32")
nonpad_kv_seqlen = np.array([2, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[2,1,1,1] Q, float[2,1,2,1] K, float[2,1,2,1] V, int64[2] nonpad_kv_seqlen) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V, , , , nonpad_kv_seqlen) }')
expected = np.array([[[[1.731058579]]], [[[3]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V, "nonpad_kv_seqlen": nonpad_kv_seqlen})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.1e-05, equal_nan=True)
sys.exit(0 if right else 1)
