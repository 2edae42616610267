# Slice on onnxruntime 1.32.0: wrong shape whenever 'empty' in unusual and backward and not negative_start
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([1, 2, 3, 4, 5], "float32")
starts = np.array([3], "int64")
ends = np.array([9223372036854775807], "int64")
steps = np.array([-1], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[5] data) => (float[?] output) { output = Slice(data, starts, ends, , steps) }')
model.graph.initializer.extend([from_array(starts, "starts"), from_array(ends, "ends"), from_array(steps, "steps")])
expected = np.zeros((0,))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
