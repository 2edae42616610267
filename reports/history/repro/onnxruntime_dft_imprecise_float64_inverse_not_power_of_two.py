# DFT on onnxruntime 1.32.0: imprecise whenever dtype == 'float64' and inverse and not power_of_two
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (double[2,3,1] input) => (double[?,?,?] output) { output = DFT<inverse=1>(input) }')
expected = np.array([[[2, 0], [-0.5, -0.28867513459481287], [-0.5, 0.28867513459481287]], [[5, 0], [-0.5, -0.28867513459481287], [-0.5, 0.28867513459481287]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.2e-14, equal_nan=True)
sys.exit(0 if right else 1)
