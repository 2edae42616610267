# Div+Mul on onnxruntime 1.32.0: wrong values only when the type is int32
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([1911144805, 279409735], "int32")
c1 = np.array(1, "int32")
c2 = np.array(822870284, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int32[2] x0) => (int32[?] t1) {'
    '  t0 = Div(c1, x0)'
    '  t1 = Mul(t0, c2)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.array([0, 0])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
