# ReduceMax on onnxruntime==1.24.4 1.24.4: wrong shape on some inputs when empty and negative_axes
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.zeros((1, 1, 0, 2), "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,0,2] data) => (float[?,?,?,?] reduced) { reduced = ReduceMax<axes=[-1]>(data) }')
expected = np.zeros((1, 1, 0, 1))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
