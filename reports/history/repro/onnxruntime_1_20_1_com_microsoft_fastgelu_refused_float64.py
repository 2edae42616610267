# com.microsoft.FastGelu on onnxruntime==1.20.1 1.20.1: refused whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([1], "float64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (double[1] X) => (double[?] Y) { Y = com.microsoft.FastGelu(X) }')
expected = np.array([0.8411919906082768])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
