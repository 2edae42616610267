# MatMulInteger on onnxruntime 1.32.0: wrong values when dtype == 'uint8' and right_dtype == 'int8'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([81, 180, 167, 198, 148, 161, 210], "uint8")
B = np.array([-47, 89, 22, -38, 119, 112, 82], "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[7] A, int8[7] B) => (int32 Y) { Y = MatMulInteger(A, B) }')
expected = np.array(61227)
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A, "B": B})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
