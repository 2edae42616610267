# ReduceL2 on onnxruntime==1.20.1 1.20.1: wrong values on some inputs when 'empty' in unusual and noop_with_empty_axes and has_negative
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array(-1, "int64")
axes = np.zeros((0,), "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int64 data) => (int64 reduced) { reduced = ReduceL2<noop_with_empty_axes=1>(data, axes) }')
model.graph.initializer.extend([from_array(axes, "axes")])
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
