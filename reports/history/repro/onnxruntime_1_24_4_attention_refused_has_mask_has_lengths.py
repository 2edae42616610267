# Attention on onnxruntime==1.24.4 1.24.4: refused whenever has_mask and has_lengths
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[[1]]], [[[2]]]], "float16")
K = np.array([[[[1]]], [[[2]]]], "float16")
V = np.array([[[[1]]], [[[2]]]], "float16")
attn_mask = np.array([[1]], "float16")
nonpad_kv_seqlen = np.array([1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 25]>'
    'case (float16[2,1,1,1] Q, float16[2,1,1,1] K, float16[2,1,1,1] V, float16[1,1] attn_mask, int64[2] nonpad_kv_seqlen) => (float16[?,?,?,?] Y) { Y = Attention<left_window_size=0>(Q, K, V, attn_mask, , , nonpad_kv_seqlen) }')
expected = np.array([[[[1]]], [[[2]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V, "attn_mask": attn_mask, "nonpad_kv_seqlen": nonpad_kv_seqlen})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.21, equal_nan=True)
sys.exit(0 if right else 1)
