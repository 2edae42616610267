# com.microsoft.MatMulNBits on onnxruntime==1.20.1 1.20.1: wrong values on some inputs when dtype == 'float16' and not constant_right
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([1, 2, 3, 4, 5, 6, 7, 8, 9], "float16")
B = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]]], "uint8")
scales = np.array([[1]], "float16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float16[9] A, uint8[1,1,8] B, float16[1,1] scales) => (float16[?] Y) { Y = com.microsoft.MatMulNBits<K=9, N=1, accuracy_level=0, bits=4, block_size=16>(A, B, scales) }')
expected = np.array([-265])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A, "B": B, "scales": scales})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=1.7, equal_nan=True)
sys.exit(0 if right else 1)
