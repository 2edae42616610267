# DFT on onnxruntime==1.24.4 1.24.4: wrong shape whenever rank == 2
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[1,1] input) => (float[?,?] output) { output = DFT(input) }')
expected = np.array([[1, 0]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.9e-07, equal_nan=True)
sys.exit(0 if right else 1)
