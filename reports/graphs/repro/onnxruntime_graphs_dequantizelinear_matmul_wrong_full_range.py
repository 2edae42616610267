# DequantizeLinear+DequantizeLinear+MatMul on onnxruntime 1.32.0: wrong values only when the weights fill their 8 bits
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[243, 248], [225, 45]], "uint8")
c1 = np.array(0.0151, "float32")
c2 = np.array(121, "uint8")
c3 = np.array([[73, 86, -88, 104, 10, 110], [-57, -113, -113, 11, 24, -20]], "int8")
c4 = np.array(0.0113, "float32")
c5 = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[2,2] x0) => (float[?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = DequantizeLinear(c3, c4, c5)'
    '  t2 = MatMul(t0, t1)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5")])
expected = np.array([[0.2844402492046356, -0.6584612727165222, -4.280594825744629, 2.4033236503601074, 0.7282488942146301, 1.8564544916152954], [2.0345921516418457, 2.991485357284546, -0.0962352305650711, 1.7028874158859253, -0.13377392292022705, 2.211364984512329]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
