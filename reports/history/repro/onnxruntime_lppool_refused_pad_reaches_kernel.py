# LpPool on onnxruntime 1.32.0: refused whenever pad_reaches_kernel
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[1, 2]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,2] X) => (float[?,?,?] Y) { Y = LpPool<dilations=[2], kernel_shape=[2], pads=[0, 2]>(X) }')
expected = np.array([[[1, 2]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.3e-07, equal_nan=True)
sys.exit(0 if right else 1)
