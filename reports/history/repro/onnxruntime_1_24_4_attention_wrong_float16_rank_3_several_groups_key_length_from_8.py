# Attention on onnxruntime==1.24.4 1.24.4: wrong values with at least 8 keys with those of the cache, when dtype == 'float16' and rank == 3 and several_groups
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[1, 2, 3, 4]]], "float16")
K = np.array([[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13, 14], [15, 16]]], "float16")
V = np.array([[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13, 14], [15, 16]]], "float16")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float16[1,1,4] Q, float16[1,8,2] K, float16[1,8,2] V) => (float16[?,?,?] Y) { Y = Attention<kv_num_heads=2, q_num_heads=4>(Q, K, V) }')
expected = np.array([[[14.686966515063666, 14.962685279272655, 15.995030176686313, 15.999328849598319]]])
atol = np.array([[[4.710093796750636, 9.23333457693513, 15.507649447536302, 20.514638777986207]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
