# Pow+Mul+Add+Mul+Tanh+Add+Mul+Mul+Neg+Neg on onnxruntime 1.32.0: refused only when the result of Mul has a second reader
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[0.52485365, -1.7650946], [-1.2679008, -1.7264822]]], "float32")
c1 = np.array(3, "float32")
c2 = np.array(0.044715, "float32")
c3 = np.array(0.7978846, "float32")
c4 = np.array(1, "float32")
c5 = np.array(0.5, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?] t8, float[?,?,?] t9) {'
    '  t0 = Pow(x0, c1)'
    '  t1 = Mul(t0, c2)'
    '  t2 = Add(x0, t1)'
    '  t3 = Mul(t2, c3)'
    '  t4 = Tanh(t3)'
    '  t5 = Add(t4, c4)'
    '  t6 = Mul(x0, c5)'
    '  t7 = Mul(t6, t5)'
    '  t8 = Neg(t7)'
    '  t9 = Neg(t6)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5")])
expected = np.array([[[-0.3674597144126892, 0.06853044033050537], [0.13008059561252594, 0.07285378873348236]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
