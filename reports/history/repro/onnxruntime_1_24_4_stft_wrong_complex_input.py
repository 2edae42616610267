# STFT on onnxruntime==1.24.4 1.24.4: wrong values whenever complex_input
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

signal = np.array([[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12], [13, 14]]], "float32")
frame_step = np.array(1, "int64")
frame_length = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1,7,2] signal) => (float[?,?,?,?] output) { output = STFT<onesided=0>(signal, frame_step, , frame_length) }')
model.graph.initializer.extend([from_array(frame_step, "frame_step"), from_array(frame_length, "frame_length")])
expected = np.array([[[[1, 2]], [[3, 4]], [[5, 6]], [[7, 8]], [[9, 10]], [[11, 12]], [[13, 14]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"signal": signal})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.9e-05, equal_nan=True)
sys.exit(0 if right else 1)
