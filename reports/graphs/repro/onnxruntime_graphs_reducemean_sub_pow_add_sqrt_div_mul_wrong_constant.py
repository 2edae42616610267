# ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add on onnxruntime 1.32.0: wrong values when Pow's input Y is zero
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[1.7100892, -0.34537703], [1.176153, -0.5462457]]], "float32")
c1 = np.array([-1], "int64")
c2 = np.array(0, "float32")
c3 = np.array([-1], "int64")
c4 = np.array(1e-05, "float32")
c5 = np.array([-0.53463405, -0.72212976], "float32")
c6 = np.array([1.8648238, -1.351722], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?] t8) {'
    '  t0 = ReduceMean(x0, c1)'
    '  t1 = Sub(x0, t0)'
    '  t2 = Pow(t1, c2)'
    '  t3 = ReduceMean(t2, c3)'
    '  t4 = Add(t3, c4)'
    '  t5 = Sqrt(t4)'
    '  t6 = Div(t1, t5)'
    '  t7 = Mul(t6, c5)'
    '  t8 = Add(t7, c6)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6")])
expected = np.array([[[1.3153654336929321, -0.6095690727233887], [1.4043996334075928, -0.7298274636268616]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
