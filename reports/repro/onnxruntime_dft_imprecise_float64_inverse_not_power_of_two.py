# DFT on onnxruntime 1.32.0: imprecise whenever dtype == 'float64' and inverse and not power_of_two
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[1], [2]], [[3], [4]]], "float64")
dft_length = np.array(3, "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (double[2,2,1] input) => (double[?,?,?] output) { output = DFT<inverse=1>(input, dft_length) }')
model.graph.initializer.extend([from_array(dft_length, "dft_length")])
expected = np.array([[[1, 0], [0, 0.5773502691896257], [0, -0.5773502691896257]], [[2.333333333333333, 0], [0.3333333333333333, 1.1547005383792515], [0.3333333333333333, -1.1547005383792515]]])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2e-14, equal_nan=True)
sys.exit(0 if right else 1)
