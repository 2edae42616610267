# Relu+Clip on onnxruntime 1.32.0: refused only when the type is float64
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[1.425164237779931, -1.7471718622269508], [1.3043863438489252, 1.9490057430541396]], "float64")
c1 = np.array(2, "float64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (double[2,2] x0) => (double[?,?] t1) {'
    '  t0 = Relu(x0)'
    '  t1 = Clip(t0, c1)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1")])
expected = np.array([[2, 2], [2, 2]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
