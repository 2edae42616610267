# ReduceLogSumExp on onnxruntime 1.32.0: imprecise whenever dtype == 'float16' and pattern in ['large_mean', 'largest', 'thousands']
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([1.6376e+04], "float16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float16[1] data) => (float16[?] reduced) { reduced = ReduceLogSumExp(data) }')
expected = np.array([16376])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=33, equal_nan=True)
sys.exit(0 if right else 1)
