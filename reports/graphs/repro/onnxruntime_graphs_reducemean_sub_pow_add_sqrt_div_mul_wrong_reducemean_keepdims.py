# ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add on onnxruntime 1.32.0: wrong values only when ReduceMean has keepdims=0
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-0.5856092, 1.4630195, -1.0971879, 1.775096], [0.89030737, -1.3472621, -1.0853384, -0.72437066], [-0.5576443, 1.4696859, -1.4155089, -1.2971678], [-0.8976844, -1.998873, 1.3679314, 1.4544597]]], "float32")
c1 = np.array([-1], "int64")
c2 = np.array(2, "float32")
c3 = np.array([-1], "int64")
c4 = np.array(0.125, "float32")
c5 = np.array([0.94396394, 1.7151115, 0.79086715, -1.7329991], "float32")
c6 = np.array([1.2405019, -1.9915892, -1.2047428, 0.44116956], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,4,4] x0) => (float[?,?,?] t8) {'
    '  t0 = ReduceMean<keepdims=0>(x0, c1)'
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
expected = np.array([[[0.6341432332992554, 0.303188681602478, -1.5420665740966797, -1.6078808307647705], [1.8699309825897217, -3.77174711227417, -1.8726863861083984, 2.067607879638672], [0.6130192875862122, 0.4613274335861206, -1.7409417629241943, 1.997420310974121], [0.4599025845527649, -3.57049560546875, -0.28051888942718506, -1.1996455192565918]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.3e-05, equal_nan=True)
sys.exit(0 if right else 1)
