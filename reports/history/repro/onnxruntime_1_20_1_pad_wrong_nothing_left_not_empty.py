# Pad on onnxruntime==1.20.1 1.20.1: wrong values when nothing_left and not empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

data = np.array([[[-1], [2], [3]]], "float32")
pads = np.array([0, 0, 2, 0, 3, -1], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,3,1] data) => (float[?,?,?] output) { output = Pad(data, pads) }')
model.graph.initializer.extend([from_array(pads, "pads")])
expected = np.array([[[0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
