# Trilu on onnxruntime==1.24.4 1.24.4: crashes whenever 'large_integers' in unusual and upper and diagonal == -9223372036854775808
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[1]], "float32")
k = np.array(-9223372036854775808, "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (float[1,1] input) => (float[?,?] output) { output = Trilu(input, k) }')
model.graph.initializer.extend([from_array(k, "k")])
expected = np.array([[1]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
