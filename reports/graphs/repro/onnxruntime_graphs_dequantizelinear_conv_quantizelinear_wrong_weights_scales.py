# DequantizeLinear+DequantizeLinear+Conv+QuantizeLinear on onnxruntime 1.32.0: wrong values only when the weights have more than one scale
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[122, 113, 115, 127], [119, 124, 127, 126], [124, 123, 128, 127]], [[124, 123, 113, 126], [115, 126, 119, 113], [123, 127, 114, 114]]]], "uint8")
c1 = np.array(0.25, "float32")
c2 = np.array(120, "uint8")
c3 = np.array([[[[114, 120], [65, 116]], [[11, 79], [78, 5]]], [[[121, 94], [55, 125]], [[32, 97], [84, 91]]]], "uint8")
c4 = np.array([0.125, 0.1875], "float32")
c5 = np.array([1, 1], "uint8")
c6 = np.array(0.25, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[1,2,3,4] x0) => (uint8[?,?,?,?] t3) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = DequantizeLinear(c3, c4, c5)'
    '  t2 = Conv(t0, t1)'
    '  t3 = QuantizeLinear(t2, c6, c2)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6")])
expected = np.array([[[[77, 68, 255], [255, 255, 255]], [[225, 60, 200], [255, 255, 131]]]])
atol = np.array([[[[0, np.inf, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
