# Floor on onnxruntime==1.20.1 1.20.1: wrong values whenever opset == 13 and has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[[2.5, 3], [-3, -3]], [[-2, 3.5], [-3, -0.0]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,2,2,2] X) => (float[?,?,?,?,?] Y) { Y = Floor(X) }')
expected = np.array([[[[[2, 3], [-3, -3]], [[-2, 3], [-3, -0.0]]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True) and (np.signbit(actual) == np.signbit(expected)).ravel()[[7]].all()
sys.exit(0 if right else 1)
