# MaxPool on onnxruntime 1.32.0: wrong values whenever dtype == 'float32' and rank == 2 and wide and not indices and lowest_wins
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[-1]], [[11]], [[6]], [[-np.inf]], [[-np.inf]], [[-8]], [[15]], [[-np.inf]], [[5]], [[-np.inf]], [[-np.inf]], [[-np.inf]], [[3]], [[-np.inf]], [[-np.inf]], [[12]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,16,1,1] X) => (float[?,?,?,?] Y) { Y = MaxPool<dilations=[1, 2], kernel_shape=[1, 1]>(X) }')
expected = np.array([[[[-1]], [[11]], [[6]], [[-np.inf]], [[-np.inf]], [[-8]], [[15]], [[-np.inf]], [[5]], [[-np.inf]], [[-np.inf]], [[-np.inf]], [[3]], [[-np.inf]], [[-np.inf]], [[12]]]])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
