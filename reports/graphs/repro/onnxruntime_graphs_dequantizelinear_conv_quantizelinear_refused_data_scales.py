# DequantizeLinear+Conv+QuantizeLinear on onnxruntime 1.32.0: refused only when the data have more than one scale
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[122, 113, 115, 127], [119, 124, 127, 126], [124, 123, 128, 127]], [[124, 123, 113, 126], [115, 126, 119, 113], [123, 127, 114, 114]]]], "uint8")
c1 = np.array(0.25, "float32")
c2 = np.array(120, "uint8")
c3 = np.array([[[[28.375, 29.875], [16.125, 28.875]], [[2.75, 19.625], [19.5, 1.25]]], [[[30.25, 23.375], [13.75, 31.125]], [[8, 24.25], [20.875, 22.75]]]], "float32")
c4 = np.array([0.25, 0.375], "float32")
c5 = np.array([120, 120], "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[1,2,3,4] x0) => (uint8[?,?,?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = Conv(t0, c3)'
    '  t2 = QuantizeLinear(t1, c4, c5)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5")])
expected = np.array([[[[47, 25, 255], [255, 255, 255]], [[216, 54, 255], [255, 255, 255]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
