# Pow+ReduceMean+Add+Sqrt+Div+Mul on onnxruntime 1.32.0: wrong shape when Pow's input Y has a higher rank than the data and Div's input A broadcasts
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[1.7100892, -0.34537703], [1.176153, -0.5462457]]], "float32")
c1 = np.array([[[[2]]]], "float32")
c2 = np.array([-1], "int64")
c3 = np.array(1e-05, "float32")
c4 = np.array([-0.53463405, -0.72212976], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?,?] t5) {'
    '  t0 = Pow(x0, c1)'
    '  t1 = ReduceMean(t0, c2)'
    '  t2 = Add(t1, c3)'
    '  t3 = Sqrt(t2)'
    '  t4 = Div(x0, t3)'
    '  t5 = Mul(t4, c4)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([[[[-0.7411203384399414, 0.20217247307300568], [-0.6857344508171082, 0.4301687479019165]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.4e-06, equal_nan=True)
sys.exit(0 if right else 1)
