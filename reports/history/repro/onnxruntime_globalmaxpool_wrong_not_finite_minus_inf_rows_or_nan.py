# GlobalMaxPool on onnxruntime 1.32.0: wrong values on some inputs when not finite and pattern in ['minus_inf_rows', 'nan']
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[[1.3270801, -0.61768645, np.nan, -1.0004641]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1,1,4] X) => (float[?,?,?,?,?] Y) { Y = GlobalMaxPool(X) }')
expected = np.array([[[[[[np.nan]]]]], [[[[[1.3270801305770874]]]]], [[[[[1.3270801305770874]]]]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(0, 1e300), True) | np.isinf(0)).any(0).all()
sys.exit(0 if right else 1)
