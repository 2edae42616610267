# Range on onnxruntime==1.24.4 1.24.4: wrong shape on some inputs when 'large_integers' in unusual and not whole_steps
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

start = np.array(9007199254740992, "int64")
limit = np.array(63050394783186945, "int64")
delta = np.array(18014398509481984, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (int64[?] output) { output = Range(start, limit, delta) }')
model.graph.initializer.extend([from_array(start, "start"), from_array(limit, "limit"), from_array(delta, "delta")])
expected = np.array([9007199254740992, 27021597764222976, 45035996273704960, 63050394783186944])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
