# CenterCropPad on onnxruntime 1.32.0: refused whenever index_dtype == 'int32'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input_data = np.array([[[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]], [[13, 14, 15], [16, 17, 18], [19, 20, 21], [22, 23, 24]], [[25, 26, 27], [28, 29, 30], [31, 32, 33], [34, 35, 36]], [[37, 38, 39], [40, 41, 42], [43, 44, 45], [46, 47, 48]], [[49, 50, 51], [52, 53, 54], [55, 56, 57], [58, 59, 60]]], "float32")
shape = np.array([3, 2, 1], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[5,4,3] input_data) => (float[?,?,?] output_data) { output_data = CenterCropPad(input_data, shape) }')
model.graph.initializer.extend([from_array(shape, "shape")])
expected = np.array([[[17], [20]], [[29], [32]], [[41], [44]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input_data": input_data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
