# SwiGLU on onnxruntime 1.32.0: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array(1, "float32")
B = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (float A, float B) => (float Y) { Y = SwiGLU(A, B) }')
expected = np.array(0.7310585786)
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A, "B": B})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
