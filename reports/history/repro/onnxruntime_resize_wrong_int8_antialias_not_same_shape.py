# Resize on onnxruntime 1.32.0: wrong values whenever dtype == 'int8' and antialias and not same_shape
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[-1, -2, -3, -4]]]], "int8")
scales = np.array([1, 1, 1, 0.25], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int8[1,1,1,4] X) => (int8[?,?,?,?] Y) { Y = Resize<antialias=1, mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[[[-2.5]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.500001, equal_nan=True)
sys.exit(0 if right else 1)
