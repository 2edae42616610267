# Hardmax on onnxruntime 1.32.0: wrong values on some inputs when not finite and pattern == 'nan'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[-1.3740122, np.nan, -1.6518143, 1.9630725, 1.806279]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,5] input) => (float[?,?] output) { output = Hardmax<axis=1>(input) }')
expected = np.array([[[0, 1, 0, 0, 0]], [[0, 0, 0, 0, 0]], [[0, 1, 0, 1, 0]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(0, 1e300), True) | np.isinf(0)).any(0).all()
sys.exit(0 if right else 1)
