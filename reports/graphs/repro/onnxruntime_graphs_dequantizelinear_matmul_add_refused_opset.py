# DequantizeLinear+MatMul+Add on onnxruntime 1.32.0: refused only when the opset is 23
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[-13, -8], [-31, 45]], [[-52, 86], [14, 120]]]], "int8")
c1 = np.array(0.0151, "float32")
c2 = np.array(-7, "int8")
c3 = np.array([[0.0113, 0.3616, -0.0339, -0.0678, -0.6441, 0.1017], [-0.23730001, 0.46330002, 0.5198, -0.6441, 0.6893, 0.7119]], "float32")
c4 = np.array([0.3146417, -0.42930508, 0.54396844, -0.6586318, 0.77329516, -0.31549487], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (int8[1,2,2,2] x0) => (float[?,?,?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = MatMul(t0, c3)'
    '  t2 = Add(t1, c4)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([[[[0.317201167345047, -0.46906185150146484, 0.5391907691955566, -0.6427631974220276, 0.8212422132492065, -0.33545857667922974], [0.12421862781047821, -0.19656574726104736, 0.9644007682800293, -1.1398084163665771, 1.5479553937911987, 0.20663294196128845]], [[-0.02627706527709961, -0.024400025606155396, 1.2969586849212646, -1.5170714855194092, 2.1789450645446777, 0.6151212453842163], [-0.13684529066085815, 0.5738288164138794, 1.5300393104553223, -1.9153218269348145, 1.890921711921692, 1.0819648504257202]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
