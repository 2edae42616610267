# Sqrt on onnxruntime==1.20.1 1.20.1: wrong values on some inputs when not finite and dtype != 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[[np.nan, 1]], [[-4, np.inf]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2,1,2] X) => (float[?,?,?,?,?] Y) { Y = Sqrt(X) }')
expected = np.array([[[[[np.nan, 1]], [[np.nan, np.inf]]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.5e-07, equal_nan=True)
sys.exit(0 if right else 1)
