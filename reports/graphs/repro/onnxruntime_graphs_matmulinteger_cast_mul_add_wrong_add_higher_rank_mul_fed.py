# MatMulInteger+Cast+Mul+Mul+Add on onnxruntime 1.32.0: wrong shape only when Mul's input A is not a constant and Add's input B has a higher rank than the data
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[71, 202, 99, 6, 73, 255, 177, 166], [247, 0, 67, 189, 253, 41, 226, 222], [39, 42, 15, 57, 172, 232, 29, 47]], [[172, 183, 26, 63, 41, 80, 231, 79], [42, 96, 19, 101, 34, 212, 74, 162], [166, 84, 188, 70, 72, 102, 100, 190]]], "uint8")
x1 = np.array(0.015468391, "float32")
c2 = np.array([[19, -20, -13, -1, 18, 7], [33, -36, 42, -1, -41, -54], [46, -61, 1, -42, -51, 9], [-13, -13, -52, -3, -57, 23], [55, 32, -45, 15, -55, -13], [-9, 31, -54, 5, 23, -41], [-7, 32, 39, -27, 4, -46], [37, 32, 59, 55, 60, -46]], "int8")
c3 = np.array(1.932366, "float32")
c4 = np.array([[[[-1.1130008, 0.6358961, 1.6329654, 1.3808589, 0.6102684, 0.93480706]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[2,3,8] x0, float x1) => (float[?,?,?,?] t4) {'
    '  t0 = MatMulInteger(x0, c2)'
    '  t1 = Cast<to=1>(t0)'
    '  t2 = Mul(x1, c3)'
    '  t3 = Mul(t1, t2)'
    '  t4 = Add(t3, c4)'
    '}')
model.graph.initializer.extend([from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([[[[570.2158203125, 192.17481994628906, 210.56820678710938, 69.29228973388672, 4.286811351776123, -1091.98486328125], [760.9776000976562, 365.8690490722656, -137.62730407714844, 195.0718994140625, -253.22064208984375, -563.967529296875], [327.20526123046875, 334.8127136230469, -538.071533203125, 140.6710205078125, -185.36898803710938, -471.1273193359375]], [[373.26666259765625, 38.865962982177734, 291.7211608886719, -73.73419952392578, -121.19390106201172, -748.362548828125], [266.8561706542969, 253.0320587158203, -66.54747772216797, 217.87841796875, 93.74935913085938, -668.1959838867188], [687.4467163085938, -118.2091064453125, 129.56471252441406, 30.793203353881836, -114.40873718261719, -552.9378662109375]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0, "x1": x1})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.003, equal_nan=True)
sys.exit(0 if right else 1)
