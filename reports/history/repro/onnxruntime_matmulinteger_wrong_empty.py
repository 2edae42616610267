# MatMulInteger on onnxruntime 1.32.0: wrong values whenever empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

A = np.zeros((0,), "uint8")
B = np.zeros((0, 1), "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[0] A) => (int32[?] Y) { Y = MatMulInteger(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([0])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
