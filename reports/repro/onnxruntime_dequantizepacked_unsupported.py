# DequantizePacked on onnxruntime 1.32.0: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.zeros((0,), "uint8")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (uint8[0] x) => (float[?,?] y) { y = DequantizePacked<format="gguf:q4_0", shape=[0, 0]>(x) }')
expected = np.zeros((0, 0))
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
