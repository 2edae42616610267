# Min on onnxruntime==1.24.4 1.24.4: wrong values whenever 'large_integers' in unusual and dtype == 'int64' and pattern == 'powers'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data_0 = np.array([[129, -257], [32768, -2147483647], [16777216, 2147483649]], "int64")
data_1 = np.array([[65536, -9007199254740993], [4294967295, -16777215], [-9007199254740991, 2147483647]], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (int64[3,2] data_0, int64[3,2] data_1) => (int64[?,?] min) { min = Min(data_0, data_1) }')
expected = np.array([[129, -9007199254740993], [32768, -2147483647], [-9007199254740991, 2147483647]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data_0": data_0, "data_1": data_1})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
