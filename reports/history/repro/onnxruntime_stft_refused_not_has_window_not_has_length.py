# STFT on onnxruntime 1.32.0: refused whenever not has_window and not has_length
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

signal = np.array([[[1]]], "float32")
frame_step = np.array(1, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1,1,1] signal) => (float[?,?,?,?] output) { output = STFT(signal, frame_step) }')
model.graph.initializer.extend([from_array(frame_step, "frame_step")])
expected = np.array([[[[1, 0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"signal": signal})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.9e-07, equal_nan=True)
sys.exit(0 if right else 1)
