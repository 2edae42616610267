# Neg+InstanceNormalization on onnxruntime 1.32.0: crashes only when a tensor is empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.zeros((2, 3, 4, 0), "float32")
c1 = np.array([-1.1214305, 0.30767393, -0.37408793], "float32")
c2 = np.array([0.43147957, -1.8121816, -0.28497618], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,3,4,0] x0) => (float[?,?,?,?] t1) {'
    '  t0 = Neg(x0)'
    '  t1 = InstanceNormalization(t0, c1, c2)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.zeros((2, 3, 4, 0))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
