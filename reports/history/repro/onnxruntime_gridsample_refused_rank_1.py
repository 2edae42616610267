# GridSample on onnxruntime 1.32.0: refused whenever rank == 1
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[1]]], "float32")
grid = np.array([[[1], [2], [3], [4], [5]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[1,1,1] X, float[1,5,1] grid) => (float[?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.array([[[0.5, 0, 0, 0, 0]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X, "grid": grid})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
