# QLinearConv on onnxruntime 1.32.0: wrong values on some inputs when pad_shortfall >= 3
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[60, -3, 28, -45, -8]]], "int8")
x_scale = np.array(0.5, "float32")
x_zero_point = np.array(0, "int8")
w = np.array([[[-5]]], "int8")
w_scale = np.array([0.125], "float32")
w_zero_point = np.array([0], "int8")
y_scale = np.array(8, "float32")
y_zero_point = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,1,5] x) => (int8[?,?,?] y) { y = QLinearConv<auto_pad="SAME_UPPER", strides=[5]>(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'negative_same_pad=clamped': (np.array([[[-2]]]), 0),
    'negative_same_pad=cropped': (np.array([[[-1]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "int8" and actual.shape == e[0].shape and np.array_equal(actual, e[0])}
sys.exit(0 if fitting else 1)
