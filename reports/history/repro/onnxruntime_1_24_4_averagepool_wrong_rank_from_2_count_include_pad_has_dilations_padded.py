# AveragePool on onnxruntime==1.24.4 1.24.4: wrong values when rank >= 2 and count_include_pad and has_dilations and padded
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,1,1,1] X) => (float[?,?,?,?] Y) { Y = AveragePool<auto_pad="SAME_UPPER", count_include_pad=1, dilations=[1, 2], kernel_shape=[2, 1]>(X) }')
expected = np.array([[[[0.5]]]])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.9e-07, equal_nan=True)
sys.exit(0 if right else 1)
