# com.microsoft.FusedMatMul on onnxruntime 1.32.0: wrong values whenever rank >= 2 and transA and right_rank == 1
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[1, 2], [3, 4]], "float32")
B = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,2] A) => (float[?] Y) { Y = com.microsoft.FusedMatMul<transA=1>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([7, 10])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.9e-06, equal_nan=True)
sys.exit(0 if right else 1)
