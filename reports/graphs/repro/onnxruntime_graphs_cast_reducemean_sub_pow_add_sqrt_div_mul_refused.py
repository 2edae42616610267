# Cast+ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add on onnxruntime 1.32.0: refused when these nodes meet
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[3, -3], [2, 1]]], "float16")
c1 = np.array([-1], "int64")
c2 = np.array(2, "float32")
c3 = np.array([-1], "int64")
c4 = np.array(0.125, "float32")
c5 = np.array([-2, -2], "float32")
c6 = np.array([3, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float16[1,2,2] x0) => (float[?,?,?] t9) {'
    '  t0 = Cast<to=1>(x0)'
    '  t1 = ReduceMean(t0, c1)'
    '  t2 = Sub(t0, t1)'
    '  t3 = Pow(t2, c2)'
    '  t4 = ReduceMean(t3, c3)'
    '  t5 = Add(t4, c4)'
    '  t6 = Sqrt(t5)'
    '  t7 = Div(t2, t6)'
    '  t8 = Mul(t7, c5)'
    '  t9 = Add(t8, c6)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6")])
expected = np.array([[[1.013745903968811, 2.9862542152404785], [1.3670068979263306, 2.632993221282959]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.6e-05, equal_nan=True)
sys.exit(0 if right else 1)
