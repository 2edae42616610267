# DequantizeLinear+ArgMax on onnxruntime 1.32.0: wrong values only when a scale is negative
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[111, 157], [20, 89]], [[59, 185], [14, 166]]], [[[252, 26], [29, 238]], [[253, 246], [177, 4]]]], "uint8")
c1 = np.array(-0.0151, "float32")
c2 = np.array(121, "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[2,2,2,2] x0) => (int64[?,?,?,?] t1) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = ArgMax(t0)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.array([[[[0, 1], [0, 0]], [[0, 0], [0, 1]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
