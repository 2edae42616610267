# Resize on onnxruntime==1.16.3 1.16.3: crashes whenever rank == 2 and antialias and enlarges
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[1]], "float32")
sizes = np.array([2, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1] X) => (float[?,?] Y) { Y = Resize<antialias=1, mode="cubic">(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([[1], [1]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.9e-05, equal_nan=True)
sys.exit(0 if right else 1)
