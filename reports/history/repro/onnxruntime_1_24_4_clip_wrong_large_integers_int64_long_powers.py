# Clip on onnxruntime==1.24.4 1.24.4: wrong values whenever 'large_integers' in unusual and dtype == 'int64' and long and pattern == 'powers'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[-256, 255, -32768, 65535, -16777215, -4294967295, 4294967296, 9007199254740991, 2147483648, -255, 4294967295, -65536, -16777217, 2147483647, 4294967295, 65535, 127, -257, -4294967297, 65536, -16777217, -4294967296], [256, -9007199254740991, -255, -257, 32767, 9007199254740991, 16777215, 2147483649, 255, -9007199254740992, -127, 128, 32768, -65535, 16777217, 32767, -4294967297, 4294967295, -129, -16777216, 32769, -65536], [-16777216, 2147483648, -2147483648, -127, -127, -255, -32768, 65535, -4294967295, -2147483648, -4294967297, -255, 65535, -2147483647, -9007199254740992, -65537, 16777217, -32768, -4294967295, -9007199254740993, 32767, 255]], "int64")
max = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int64[3,22] input) => (int64[?,?] output) { output = Clip(input, , max) }')
model.graph.initializer.extend([from_array(max, "max")])
expected = np.array([[-256, 0, -32768, 0, -16777215, -4294967295, 0, 0, 0, -255, 0, -65536, -16777217, 0, 0, 0, 0, -257, -4294967297, 0, -16777217, -4294967296], [0, -9007199254740991, -255, -257, 0, 0, 0, 0, 0, -9007199254740992, -127, 0, 0, -65535, 0, 0, -4294967297, 0, -129, -16777216, 0, -65536], [-16777216, 0, -2147483648, -127, -127, -255, -32768, 0, -4294967295, -2147483648, -4294967297, -255, 0, -2147483647, -9007199254740992, -65537, 0, -32768, -4294967295, -9007199254740993, 0, 0]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
