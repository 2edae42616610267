# Shrink on onnxruntime 1.32.0: wrong values on some inputs when dtype == 'float64' and rank == 2 and finite
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[0.5000000000000001, -0.49999999999999994, 0.9999999999999999], [-1, 1.5, -1.5], [2.0000000000000004, -2.0000000000000004, 2.5000000000000004]], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[3,3] input) => (double[?,?] output) { output = Shrink<lambd=2.0>(input) }')
expected = np.array([[0, 0, 0], [0, 0, 0], [2.0000000000000004, -2.0000000000000004, 2.5000000000000004]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.3e-15, equal_nan=True)
sys.exit(0 if right else 1)
