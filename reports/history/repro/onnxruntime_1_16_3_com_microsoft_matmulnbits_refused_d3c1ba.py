# com.microsoft.MatMulNBits on onnxruntime==1.16.3 1.16.3: refused always
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([1, 2, 3, 4, 5, 6, 7, 8, 9], "float32")
B = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]]], "uint8")
scales = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[9] A) => (float[?] Y) { Y = com.microsoft.MatMulNBits<K=9, N=1, accuracy_level=0, bits=4, block_size=16>(A, B, scales) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(scales, "scales")])
expected = np.array([-265])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00046, equal_nan=True)
sys.exit(0 if right else 1)
