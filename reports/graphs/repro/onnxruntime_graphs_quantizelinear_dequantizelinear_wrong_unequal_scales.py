# QuantizeLinear+DequantizeLinear+QuantizeLinear+DequantizeLinear on onnxruntime 1.32.0: wrong values only when the scales differ
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[-1.0664244, -0.80805784], [-1.748481, 0.4310653]], [[-1.7856461, 1.3943326], [-0.25430414, 1.84351]]]], "float32")
c1 = np.array(0.25, "float32")
c2 = np.array(120, "uint8")
c3 = np.array(0.0625, "float32")
c4 = np.array(120, "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2,2] x0) => (float[?,?,?,?] t3) {'
    '  t0 = QuantizeLinear(x0, c1, c2)'
    '  t1 = DequantizeLinear(t0, c1, c2)'
    '  t2 = QuantizeLinear(t1, c3, c4)'
    '  t3 = DequantizeLinear(t2, c3, c4)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([[[[-1, -0.75], [-1.75, 0.5]], [[-1.75, 1.5], [-0.25, 1.75]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.2e-06, equal_nan=True)
sys.exit(0 if right else 1)
