# Identity+Div+Mul on onnxruntime 1.32.0: refused only when the nodes stand in this order
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-1.6002164, -0.360811]]], "float32")
c1 = np.array(1, "float32")
c2 = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,2] x0) => (float[?,?,?] t2) {'
    '  t0 = Identity(x0)'
    '  t1 = Div(c1, c2)'
    '  t2 = Mul(t0, t1)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.array([[[-1.6002163887023926, -0.3608109951019287]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
