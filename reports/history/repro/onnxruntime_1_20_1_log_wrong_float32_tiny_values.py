# Log on onnxruntime==1.20.1 1.20.1: wrong values on some inputs when dtype == 'float32' and tiny_values
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[2.26e-43, 5.877472e-39], [1e-45, 3.6445e-41]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,2] input) => (float[?,?] output) { output = Log(input) }')
expected = np.array([[[-98.19752554, -88.02969193], [-103.2789299, -93.11277044]], [[-np.inf, -np.inf], [-np.inf, -np.inf]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(5e-05, 1e300), True) | np.isinf(5e-05)).any(0).all()
sys.exit(0 if right else 1)
