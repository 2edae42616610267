# ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Cast+Mul+Add on onnxruntime 1.32.0: refused only when a second ReduceMean differs only in axes
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[1.4251642, -1.7471719], [1.3043864, 1.9490057]], [[0.98396415, 0.482635], [-0.9562331, 0.6946444]]], "float32")
c1 = np.array([-1], "int64")
c2 = np.array(2, "float32")
c3 = np.array([-1], "int64")
c4 = np.array(0.125, "float32")
c5 = np.array([-2, -2], "float16")
c6 = np.array([3, 1], "float16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,2,2] x0) => (float16[?,?,?] t9) {'
    '  t0 = ReduceMean(x0, c1)'
    '  t1 = Sub(x0, t0)'
    '  t2 = Pow(t1, c2)'
    '  t3 = ReduceMean(t2, c3)'
    '  t4 = Add(t3, c4)'
    '  t5 = Sqrt(t4)'
    '  t6 = Div(t1, t5)'
    '  t7 = Cast<to=10>(t6)'
    '  t8 = Mul(t7, c5)'
    '  t9 = Add(t8, c6)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6")])
expected = np.array([[[1.0478515625, 2.953125], [4.34765625, -0.34765625]], [[1.8427734375, 2.15625], [4.83984375, -0.8388671875]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.032, equal_nan=True)
sys.exit(0 if right else 1)
