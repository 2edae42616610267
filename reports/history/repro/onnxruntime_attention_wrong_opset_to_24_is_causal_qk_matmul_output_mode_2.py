# Attention on onnxruntime 1.32.0: wrong values whenever opset <= 24 and is_causal and qk_matmul_output_mode == 2
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[[1]]], [[[2]]]], "float32")
K = np.array([[[[1], [2]]], [[[3], [4]]]], "float32")
V = np.array([[[[1], [2]]], [[[3], [4]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[2,1,1,1] Q, float[2,1,2,1] K, float[2,1,2,1] V) => (float[?,?,?,?] Y, float[?,?,?,?] qk_matmul_output) { Y, "", "", qk_matmul_output = Attention<is_causal=1, qk_matmul_output_mode=2>(Q, K, V) }')
expected = np.array([[[[1, -np.inf]]], [[[6, -np.inf]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V})[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.6e-06, equal_nan=True)
sys.exit(0 if right else 1)
