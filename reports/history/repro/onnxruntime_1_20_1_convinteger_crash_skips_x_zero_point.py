# ConvInteger on onnxruntime==1.20.1 1.20.1: crashes whenever skips_x_zero_point
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[1]]], "uint8")
w = np.array([[[1]]], "uint8")
w_zero_point = np.array(0, "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,1] x) => (int32[?,?,?] y) { y = ConvInteger(x, w, , w_zero_point) }')
model.graph.initializer.extend([from_array(w, "w"), from_array(w_zero_point, "w_zero_point")])
expected = np.array([[[1]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
