# ReduceMean on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when 'large_integers' in unusual and not single_term and pattern == 'ends'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([2147483646, 2147483646], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int32[2] data) => (int32[?] reduced) { reduced = ReduceMean(data) }')
expected = np.array([2147483646])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
