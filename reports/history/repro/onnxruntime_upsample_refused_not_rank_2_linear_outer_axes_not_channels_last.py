# Upsample on onnxruntime 1.32.0: refused whenever rank != 2 and mode == 'linear' and outer_axes and not channels_last
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([1], "float32")
scales = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 4, opset_import: ["" : 9]>'
    'case (float[1] X) => (float[?] Y) { Y = Upsample<mode="linear">(X, scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
