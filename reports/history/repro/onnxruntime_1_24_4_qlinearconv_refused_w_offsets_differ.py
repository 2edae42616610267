# QLinearConv on onnxruntime==1.24.4 1.24.4: refused whenever w_offsets_differ
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[1]]], "int8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "int8")
w = np.array([[[1]], [[2]]], "int8")
w_scale = np.array([0.15, 0.3], "float32")
w_zero_point = np.array([-4, -1], "int8")
y_scale = np.array(1.6, "float32")
y_zero_point = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,1,1] x) => (int8[?,?,?] y) { y = QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[[0], [0]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
