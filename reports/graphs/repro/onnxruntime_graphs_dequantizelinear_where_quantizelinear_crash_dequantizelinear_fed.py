# DequantizeLinear+DequantizeLinear+Where+QuantizeLinear on onnxruntime 1.32.0: crashes only when DequantizeLinear's input x_zero_point is not a constant
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[104, 239, 8, 35], [180, 179, 64, 188], [248, 50, 32, 147]]], "uint8")
x1 = np.array(121, "uint8")
c2 = np.array(0.0151, "float32")
c3 = np.array([[[155, 97, 244, 27], [97, 207, 14, 128], [127, 145, 206, 2]], [[144, 117, 91, 159], [185, 173, 106, 230], [40, 125, 99, 255]]], "uint8")
c4 = np.array(0.0151, "float32")
c5 = np.array(110, "uint8")
c6 = np.array(False, "bool")
c7 = np.array(0.0151, "float32")
c8 = np.array(133, "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[1,3,4] x0, uint8 x1) => (uint8[?,?,?] t3) {'
    '  t0 = DequantizeLinear(x0, c2, x1)'
    '  t1 = DequantizeLinear(c3, c4, c5)'
    '  t2 = Where(c6, t0, t1)'
    '  t3 = QuantizeLinear(t2, c7, c8)'
    '}')
model.graph.initializer.extend([from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6"), from_array(c7, "c7"), from_array(c8, "c8")])
expected = np.array([[[178, 120, 255, 50], [120, 230, 37, 151], [150, 168, 229, 25]], [[167, 140, 114, 182], [208, 196, 129, 253], [63, 148, 122, 255]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0, "x1": x1})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
