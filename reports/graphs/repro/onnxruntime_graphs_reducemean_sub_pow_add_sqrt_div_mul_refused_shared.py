# ReduceMean+Sub+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add on onnxruntime 1.32.0: refused only when the result of Sub is also an output and the nodes stand in this order
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-0.5856092, 1.4630195], [-1.0971879, 1.775096]]], "float32")
c1 = np.array([-1], "int64")
c2 = np.array(2, "float32")
c3 = np.array([-1], "int64")
c4 = np.array(0.125, "float32")
c5 = np.array([0.94396394, 1.7151115], "float32")
c6 = np.array([1.2405019, -1.9915892], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?] t9, float[?,?,?] t2) {'
    '  t0 = ReduceMean(x0, c1)'
    '  t1 = Sub(x0, t0)'
    '  t2 = Sub(x0, t0)'
    '  t3 = Pow(t1, c2)'
    '  t4 = ReduceMean(t3, c3)'
    '  t5 = Add(t4, c4)'
    '  t6 = Sqrt(t5)'
    '  t7 = Div(t2, t6)'
    '  t8 = Mul(t7, c5)'
    '  t9 = Add(t8, c6)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6")])
expected = np.array([[[0.3481956124305725, -0.37033581733703613], [0.32390499114990234, -0.32620155811309814]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.8e-05, equal_nan=True)
sys.exit(0 if right else 1)
