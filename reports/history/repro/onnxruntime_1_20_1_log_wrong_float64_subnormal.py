# Log on onnxruntime==1.20.1 1.20.1: wrong values whenever dtype == 'float64' and pattern == 'subnormal'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[1.1125369292536007e-308], [5e-324]], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[2,1] input) => (double[?,?] output) { output = Log(input) }')
expected = np.array([[[-709.0895657128241], [-744.4400719213812]], [[-np.inf], [-np.inf]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(1.4e-12, 1e300), True) | np.isinf(1.4e-12)).any(0).all()
sys.exit(0 if right else 1)
