# Max on onnxruntime==1.24.4 1.24.4: wrong values whenever 'large_integers' in unusual and dtype == 'int64' and pattern == 'powers'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data_0 = np.array([[129], [256]], "int64")
data_1 = np.array([[-127, -16777216, 32769, 65537, -16777216, 2147483649]], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int64[2,1] data_0) => (int64[?,?] max) { max = Max(data_0, data_1) }')
model.graph.initializer.extend([from_array(data_1, "data_1")])
expected = np.array([[129, 129, 32769, 65537, 129, 2147483649], [256, 256, 32769, 65537, 256, 2147483649]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data_0": data_0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
