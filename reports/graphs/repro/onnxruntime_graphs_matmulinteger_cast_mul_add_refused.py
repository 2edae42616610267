# MatMulInteger+Cast+Mul+Mul+Add on onnxruntime 1.32.0: refused only when MatMulInteger's input B has an axis less
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[94, 127, 30, 242, 89, 248, 73, 47], [231, 255, 104, 99, 244, 162, 183, 174]]], "uint8")
x1 = np.array(0.0151, "float32")
c2 = np.array([19, -20, -13, -1, 18, 7, 33, -36], "int8")
c3 = np.array(1.932366, "float32")
c4 = np.array([-1.585957, -0.6077141], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[1,2,8] x0, float x1) => (float[?,?] t4) {'
    '  t0 = MatMulInteger(x0, c2)'
    '  t1 = Cast<to=1>(t0)'
    '  t2 = Mul(x1, c3)'
    '  t3 = Mul(t1, t2)'
    '  t4 = Add(t3, c4)'
    '}')
model.graph.initializer.extend([from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([[76.29206085205078, 90.98431396484375]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0, "x1": x1})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00025, equal_nan=True)
sys.exit(0 if right else 1)
