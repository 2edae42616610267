# ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add on onnxruntime 1.32.0: wrong values only when the operands of Sub are swapped
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-1.4942865, 0.7523232], [1.9949514, 0.8888388]]], "float32")
c1 = np.array([-1], "int64")
c2 = np.array(2, "float32")
c3 = np.array([-1], "int64")
c4 = np.array(0.125, "float32")
c5 = np.array([0.5604142, 0.6857994], "float32")
c6 = np.array([-0.4155874, 0.9618785], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?] t8) {'
    '  t0 = ReduceMean(x0, c1)'
    '  t1 = Sub(t0, x0)'
    '  t2 = Pow(t1, c2)'
    '  t3 = ReduceMean(t2, c3)'
    '  t4 = Add(t3, c4)'
    '  t5 = Sqrt(t4)'
    '  t6 = Div(t1, t5)'
    '  t7 = Mul(t6, c5)'
    '  t8 = Add(t7, c6)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6")])
expected = np.array([[[0.11897411942481995, 0.3077159523963928], [-0.8877642154693604, 1.539698600769043]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.8e-06, equal_nan=True)
sys.exit(0 if right else 1)
