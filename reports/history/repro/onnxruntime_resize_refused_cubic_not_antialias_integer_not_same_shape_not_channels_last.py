# Resize on onnxruntime 1.32.0: refused on some inputs when mode == 'cubic' and not antialias and integer and not same_shape and not channels_last
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[1]], "uint8")
sizes = np.array([2, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (uint8[1,1] X) => (uint8[?,?] Y) { Y = Resize<mode="cubic">(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([[1], [1]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.000001, equal_nan=True)
sys.exit(0 if right else 1)
