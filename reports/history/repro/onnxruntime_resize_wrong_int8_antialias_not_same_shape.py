# Resize on onnxruntime 1.32.0: wrong values whenever dtype == 'int8' and antialias and not same_shape
# Exits with 0 once this is fixed. Needs numpy, onnx and the engine.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import numpy as np, onnx.parser, onnxruntime
from onnx.numpy_helper import from_array

X = np.array([[[-7], [8]]], "int8")
scales = np.array([1, 1, 3], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int8[1,2,1] X) => (int8[?,?,?] Y) { Y = Resize<antialias=1, mode="linear">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[-7, -7, -7], [8, 8, 8]]])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.000001, equal_nan=True)
sys.exit(0 if right else 1)
