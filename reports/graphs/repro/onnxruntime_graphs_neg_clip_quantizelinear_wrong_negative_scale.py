# Neg+Clip+QuantizeLinear on onnxruntime 1.32.0: wrong values only when a scale is negative and a node computes input 1 of Clip
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-0.67820245, 1.174863], [0.5954872, 0.70341957]]], "float32")
c1 = np.array(0, "float32")
c2 = np.array(-0.0058764704, "float32")
c3 = np.array(0, "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (uint8[?,?,?] t2) {'
    '  t0 = Neg(x0)'
    '  t1 = Clip(t0, c1)'
    '  t2 = QuantizeLinear(t1, c2, c3)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3")])
expected = np.array([[[0, 0], [0, 0]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
