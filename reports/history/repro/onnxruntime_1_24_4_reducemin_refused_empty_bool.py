# ReduceMin on onnxruntime==1.24.4 1.24.4: refused on some inputs when empty and dtype == 'bool'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.zeros((0,), "bool")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (bool[0] data) => (bool[?] reduced) { reduced = ReduceMin(data) }')
expected = np.array([True])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
