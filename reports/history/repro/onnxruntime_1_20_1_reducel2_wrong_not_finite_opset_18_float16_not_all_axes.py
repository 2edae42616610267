# ReduceL2 on onnxruntime==1.20.1 1.20.1: wrong values on some inputs when not finite and opset == 18 and dtype == 'float16' and not all_axes
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([[3, np.nan, -0.0, 8], [-np.inf, -np.inf, np.inf, np.nan]], "float16")
axes = np.array([0], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float16[2,4] data) => (float16[?,?] reduced) { reduced = ReduceL2(data, axes) }')
model.graph.initializer.extend([from_array(axes, "axes")])
expected = np.array([[np.inf, np.nan, np.inf, np.nan]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
