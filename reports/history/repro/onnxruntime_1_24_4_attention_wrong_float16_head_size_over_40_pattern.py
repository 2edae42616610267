# Attention on onnxruntime==1.24.4 1.24.4: wrong values with more than 40 elements in a head, when dtype == 'float16' and pattern
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[[39.5, 39.28, 39.28, 40.9, 39.28, 39.7, 39.3, 39.1, 40.8, 41, 39.88, 39.22, 40.44, 39.97, 40.8, 40.22, 40.75, 39.34, 39.34, 40.06, 40.9, 40.22, 40.53, 40.7, 40.25, 39, 39, 40.12, 39.8, 40.47, 40.53, 40.3, 40.9, 40.34, 40.06, 39.44, 40.25, 40.94, 40.5, 40.4, 40.8]]]], "float16")
K = np.array([[[[38.5, 39.25, 38, 40.5, 41.6, 41, 41.22, 39.66, 38.53, 38.12, 39.2, 38.2, 39.03, 39.44, 39.06, 40.34, 41.66, 40.34, 40.84, 38.53, 38.9, 39.3, 39.62, 41.7, 41.78, 38.44, 38.5, 41.28, 41.9, 41.3, 38.94, 41.56, 41, 39.2, 39.1, 38.25, 41.56, 40.78, 39.62, 40.97, 38.4], [41, 39.06, 40.9, 39.34, 40.75, 38.44, 38.06, 39.47, 41.12, 40.94, 39.1, 39.56, 41.22, 38.16, 38.44, 39.12, 39.3, 40.66, 41.25, 41.72, 39.2, 40.47, 40.78, 41.1, 41.94, 41.28, 39.7, 40.97, 38.88, 38.66, 38.62, 38.12, 41.94, 38.8, 41.03, 39.53, 41.4, 39.47, 39.72, 38.38, 39]]]], "float16")
V = np.array([[[[-1.915, 0.834], [0.614, -1.337]]]], "float16")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float16[1,1,1,41] Q, float16[1,1,2,41] K, float16[1,1,2,2] V) => (float16[?,?,?,?] Y) { Y = Attention(Q, K, V) }')
expected = np.array([[[[0.6131645107, -1.336394672]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=7.5e+02, equal_nan=True)
sys.exit(0 if right else 1)
