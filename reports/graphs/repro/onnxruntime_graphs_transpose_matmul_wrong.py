# Transpose+MatMul on onnxruntime 1.32.0: wrong values only when MatMul's input B has an axis less
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[-1.9128907, 1.2421381], [1.9117057, 1.5355073], [0.6665338, -0.806282]], "float32")
c1 = np.array([-1.2570627, 0.804435, 1.3441448], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[3,2] x0) => (float[?] t1) {'
    '  t0 = Transpose(x0)'
    '  t1 = MatMul(t0, c1)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1")])
expected = np.array([4.838384628295898, -1.409989356994629])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.8e-06, equal_nan=True)
sys.exit(0 if right else 1)
