# Pow+ReduceMean+Add+Sqrt+Div+Mul on onnxruntime 1.32.0: refused only when the input has just its last axis
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([-0.32259127, 1.3904057], "float32")
c1 = np.array(2, "float32")
c2 = np.array([-1], "int64")
c3 = np.array(0.125, "float32")
c4 = np.array(0.6147444, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2] x0) => (float[?] t5) {'
    '  t0 = Pow(x0, c1)'
    '  t1 = ReduceMean(t0, c2)'
    '  t2 = Add(t1, c3)'
    '  t3 = Sqrt(t2)'
    '  t4 = Div(x0, t3)'
    '  t5 = Mul(t4, c4)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([-0.1854390949010849, 0.7992639541625977])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
