# DequantizeLinear+MatMul on onnxruntime 1.32.0: imprecise when these nodes meet
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[1.1872832, -0.35435718], [-1.6192516, 0.9157013]], "float32")
c1 = np.array([[-24, 58, -46, 48, 22, 40], [14, 1, -32, -42, -23, 10]], "int8")
c2 = np.array(1.6950997, "float32")
c3 = np.array(3, "int8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,2] x0) => (float[?,?] t1) {'
    '  t0 = DequantizeLinear(c1, c2, c3)'
    '  t1 = MatMul(x0, t0)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3")])
expected = np.array([[-60.946590423583984, 111.89232635498047, -77.59212493896484, 117.59553527832031, 53.856143951416016, 70.26014709472656], [91.18366241455078, -154.06802368164062, 80.16767120361328, -193.3649139404297, -92.5083999633789, -90.69190216064453]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00056, equal_nan=True)
sys.exit(0 if right else 1)
