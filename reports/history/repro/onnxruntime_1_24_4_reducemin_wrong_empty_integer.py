# ReduceMin on onnxruntime==1.24.4 1.24.4: wrong values whenever empty and integer
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.zeros((0,), "uint8")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (uint8[0] data) => (uint8[?] reduced) { reduced = ReduceMin(data) }')
expected = np.array([255])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
