# OneHot on onnxruntime==1.24.4 1.24.4: crashes whenever empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

indices = np.zeros((0,), "int64")
depth = np.array(4, "int32")
values = np.array([0, 0], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64[0] indices) => (float[?,?] output) { output = OneHot(indices, depth, values) }')
model.graph.initializer.extend([from_array(depth, "depth"), from_array(values, "values")])
expected = np.zeros((0, 4))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"indices": indices})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
