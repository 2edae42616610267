# ReduceMean on onnxruntime 1.32.0: imprecise on some inputs when 'large_integers' in unusual and dtype == 'int64' and not negative_axes
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([[127, -16777215, -16777217, -65537, 2147483649, 4294967295, -256, 9007199254740991], [-128, 255, -32768, -65536, -16777215, 2147483649, -4294967296, -9007199254740991], [32769, 16777217, 255, 65537, 16777217, -2147483649, 32768, 65537], [127, 255, 32768, -65536, 16777216, -2147483649, -16777215, 256]], "int64")
axes = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int64[4,8] data) => (int64[?,?] reduced) { reduced = ReduceMean(data, axes) }')
model.graph.initializer.extend([from_array(axes, "axes")])
expected = np.array([[1.125900708e+15], [-1.125900177e+15], [-264216543.6], [-268439472.2]])
atol = np.array([[2.750001], [0], [0.625001], [0.750001]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
