# ReduceSumSquare on onnxruntime==1.20.1 1.20.1: wrong shape whenever 'empty' in unusual and dtype == 'float16' and noop_with_empty_axes and not finite
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([np.inf, -0.0], "float16")
axes = np.zeros((0,), "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float16[2] data, int64[0] axes) => (float16[?] reduced) { reduced = ReduceSumSquare<keepdims=1, noop_with_empty_axes=1>(data, axes) }')
expected = np.array([np.inf, 0])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data, "axes": axes})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=2.5e-07, equal_nan=True)
sys.exit(0 if right else 1)
