# Attention on onnxruntime 1.32.0: refused whenever shared_mask_rows
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[[1], [2]]]], "float32")
K = np.array([[[[1], [2]]]], "float32")
V = np.array([[[[1], [2]]]], "float32")
attn_mask = np.array([[[[1, 2]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,1,2,1] Q, float[1,1,2,1] K, float[1,1,2,1] V, float[1,1,1,2] attn_mask) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V, attn_mask) }')
expected = np.array([[[[1.880797078], [1.952574127]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V, "attn_mask": attn_mask})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.7e-05, equal_nan=True)
sys.exit(0 if right else 1)
