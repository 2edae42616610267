# ReduceMax on onnxruntime 1.32.0: refused when dtype == 'bool' and empty and first_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.zeros((0,), "bool")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (bool[0] data) => (bool[?] reduced) { reduced = ReduceMax(data) }')
expected = np.array([False])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
