# Relu+QuantizeLinear on onnxruntime 1.32.0: wrong values only when a scale is negative
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[1.6548665, 0.86894697], [-1.4921093, 0.6027188]], [[1.1237036, -1.7136965], [1.5146804, 1.0218064]]]], "float32")
c1 = np.array(-0.015625, "float32")
c2 = np.array(0, "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2,2] x0) => (uint8[?,?,?,?] t1) {'
    '  t0 = Relu(x0)'
    '  t1 = QuantizeLinear(t0, c1, c2)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.array([[[[0, 0], [0, 0]], [[0, 0], [0, 0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
