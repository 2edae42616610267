# Range+Gather on onnxruntime 1.32.0: wrong shape only when the pattern gather_of_range has span=down_to_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array(-1, "int64")
c1 = np.array(3, "int64")
c2 = np.array(-1, "int64")
c3 = np.array([-0.31710756, -0.2576825, -0.6904431, -1.9033449], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int64 x0) => (float[?] t1) {'
    '  t0 = Range(c1, x0, c2)'
    '  t1 = Gather(c3, t0)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3")])
expected = np.array([-1.9033448696136475, -0.6904430985450745, -0.2576825022697449, -0.31710755825042725])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
