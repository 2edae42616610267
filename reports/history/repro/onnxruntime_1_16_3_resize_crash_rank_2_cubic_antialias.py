# Resize on onnxruntime==1.16.3 1.16.3: crashes whenever rank == 2 and mode == 'cubic' and antialias
# Exits with 0 once this is fixed. Needs numpy, onnx and the engine.
import os, sys
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import numpy as np, onnx.parser, onnxruntime
from onnx.numpy_helper import from_array

X = np.array([[1, 2, 3, 4], [5, 6, 7, 8]], "float32")
scales = np.array([0.5, 0.25], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,4] X) => (float[?,?] Y) { Y = Resize<antialias=1, mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[4.5]])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00022, equal_nan=True)
sys.exit(0 if right else 1)
