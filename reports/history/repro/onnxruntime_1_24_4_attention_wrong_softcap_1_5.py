# Attention on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when softcap == 1.5
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[[1], [-0.25]]], [[[-1], [1]]]], "float32")
K = np.array([[[[-1], [-3]]], [[[3], [2]]]], "float32")
V = np.array([[[[-3], [-3]]], [[[-1], [2]]]], "float32")
attn_mask = np.array([[True, True], [True, False]], "bool")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[2,1,2,1] Q, float[2,1,2,1] K, float[2,1,2,1] V, bool[2,2] attn_mask) => (float[?,?,?,?] Y) { Y = Attention<softcap=1.5>(Q, K, V, attn_mask) }')
expected = np.array([[[[-3], [-3]]], [[[0.6055369943], [-1]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V, "attn_mask": attn_mask})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.3e-05, equal_nan=True)
sys.exit(0 if right else 1)
