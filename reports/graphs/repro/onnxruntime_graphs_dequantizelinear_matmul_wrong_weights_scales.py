# DequantizeLinear+DequantizeLinear+MatMul on onnxruntime 1.32.0: wrong values only when the weights have more than one scale
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[243, 248, 225, 45, 204, 86, 14, 120], [160, 88, 6, 169, 222, 5, 192, 76]], "uint8")
c1 = np.array(0.0151, "float32")
c2 = np.array(121, "uint8")
c3 = np.array([[-2, 29, -6, -9, -60, 6, -24, 38], [43, -60, 58, 60, 57, -48, -46, 55], [54, 33, 14, -14, -44, -39, 42, -25], [-46, -16, -40, 51, -60, -23, 15, 11], [22, -8, 37, 0, -45, -33, -52, 0], [-22, 60, -27, 19, 21, 63, -27, 50], [45, -51, 22, 28, 58, 36, 11, -8], [10, -22, 21, -13, 41, 6, 5, -12]], "int8")
c4 = np.array([0.0079, 0.009, 0.0101, 0.0112, 0.0123, 0.0134, 0.0145, 0.0156], "float32")
c5 = np.array([0, 0, 0, 0, 0, 0, 0, 0], "int8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[2,8] x0) => (float[?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = DequantizeLinear<axis=0>(c3, c4, c5)'
    '  t2 = MatMul(t0, t1)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5")])
expected = np.array([[1.5991277694702148, 0.7673079967498779, 1.8911315202713013, -0.7604541182518005, -2.0270042419433594, -2.8637678623199463, -1.5391234159469604, 0.8005325198173523], [-4.374505078885704e-05, -2.4226303100585938, 0.5889196395874023, 0.4757118821144104, -1.120146632194519, -0.8612254858016968, -0.7439422607421875, -0.7128422260284424]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2e-05, equal_nan=True)
sys.exit(0 if right else 1)
