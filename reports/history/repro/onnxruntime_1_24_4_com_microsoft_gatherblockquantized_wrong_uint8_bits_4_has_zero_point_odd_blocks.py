# com.microsoft.GatherBlockQuantized on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when dtype == 'uint8' and bits == 4 and has_zero_point and odd_blocks
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([[1], [2]], "uint8")
indices = np.array([[1]], "int64")
scales = np.array([[1], [2]], "float32")
zero_points = np.array([[1], [2]], "uint8")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>'
    'case (int64[1,1] indices) => (float[?,?,?] output) { output = com.microsoft.GatherBlockQuantized(data, indices, scales, zero_points) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(scales, "scales"), from_array(zero_points, "zero_points")])
expected = np.array([[[0, -4]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"indices": indices})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2e-06, equal_nan=True)
sys.exit(0 if right else 1)
