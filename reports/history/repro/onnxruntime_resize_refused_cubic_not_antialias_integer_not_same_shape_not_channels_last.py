# Resize on onnxruntime 1.32.0: refused when mode == 'cubic' and not antialias and integer and not same_shape and not channels_last
# Exits with 0 once this is fixed. Needs numpy, onnx and the engine.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import numpy as np, onnx.parser, onnxruntime
from onnx.numpy_helper import from_array

X = np.array([[[[1, 2]]]], "int32")
sizes = np.array([1, 1, 1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (int32[1,1,1,2] X) => (int32[?,?,?,?] Y) { Y = Resize<mode="cubic">(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([[[[1.5]]]])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.500001, equal_nan=True)
sys.exit(0 if right else 1)
