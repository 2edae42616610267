# Resize on onnxruntime 1.32.0: refused when mode == 'cubic' and not antialias and integer and not same_shape and not channels_last
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[1]]]], "uint8")
scales = np.array([1, 1, 1, 3], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (uint8[1,1,1,1] X) => (uint8[?,?,?,?] Y) { Y = Resize<mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[1, 1, 1]]]])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.000001, equal_nan=True)
sys.exit(0 if right else 1)
