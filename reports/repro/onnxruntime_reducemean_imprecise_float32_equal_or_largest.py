# ReduceMean on onnxruntime 1.32.0: imprecise on some inputs when dtype == 'float32' and pattern in ['equal', 'largest']
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([[-3.4028235e+38, -8.5070587e+37]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2] data) => (float[?,?] reduced) { reduced = ReduceMean(data) }')
expected = np.array([[-2.126764666e+38]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e+32, equal_nan=True)
sys.exit(0 if right else 1)
