# DFT on onnxruntime==1.24.4 1.24.4: refused whenever inverse and onesided
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[1, 2], [3, 4]], [[5, 6], [7, 8]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[2,2,2] input) => (float[?,?,?] output) { output = DFT<inverse=1, onesided=1>(input) }')
expected = np.array([[[2], [-1]], [[6], [-1]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3e-05, equal_nan=True)
sys.exit(0 if right else 1)
