# Gemm on onnxruntime==1.16.3 1.16.3: refused whenever 'empty' in unusual and no_terms
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.zeros((1, 0), "float32")
B = np.zeros((0, 1), "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,0] A, float[0,1] B) => (float[?,?] Y) { Y = Gemm(A, B) }')
expected = np.array([[0]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A, "B": B})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.7e-45, equal_nan=True)
sys.exit(0 if right else 1)
