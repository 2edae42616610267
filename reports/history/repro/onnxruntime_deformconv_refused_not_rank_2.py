# DeformConv on onnxruntime 1.32.0: refused whenever rank != 2
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[1], [2], [3], [4]]], "float32")
W = np.array([[[1], [2], [3], [4]], [[5], [6], [7], [8]]], "float32")
offset = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,4,1] X, float[1,1,1] offset) => (float[?,?,?] Y) { Y = DeformConv(X, W, offset) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = np.array([[[0], [0]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X, "offset": offset})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.6e-05, equal_nan=True)
sys.exit(0 if right else 1)
