# QLinearConv on onnxruntime 1.32.0: wrong values whenever auto_pad == 'SAME_UPPER' and pad_shortfall >= 3
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

# Here the engine takes one reading of the ONNX text,
x = np.array([[[-4, -59, -5, -45]]], "int8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "int8")
w = np.array([[[14]]], "int8")
w_scale = np.array([0.15], "float32")
w_zero_point = np.array([0], "int8")
y_scale = np.array(1.6, "float32")
y_zero_point = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,1,4] x) => (int8[?,?,?] y) { y = QLinearConv<auto_pad="SAME_UPPER", strides=[4]>(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'clamped': (np.array([[[-2]]]), 0),
    'cropped': (np.array([[[-31]]]), 0),
    'cropped_floor': (np.array([[[-3]]]), 0),
    'cropped_toward_zero': (np.array([[[-31]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "int8" and actual.shape == e[0].shape and np.array_equal(actual, e[0])}

# and here another. It must keep to one.
x = np.array([[[-13, 0, 32, -42]]], "int8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "int8")
w = np.array([[[40]]], "int8")
w_scale = np.array([0.15], "float32")
w_zero_point = np.array([0], "int8")
y_scale = np.array(1.6, "float32")
y_zero_point = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,1,4] x) => (int8[?,?,?] y) { y = QLinearConv<auto_pad="SAME_LOWER", strides=[4]>(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'clamped': (np.array([[[[-20]]], [[[-19]]]]), 0),
    'cropped': (np.array([[[[48]]]]), 0),
    'cropped_floor': (np.array([[[[0]]]]), 0),
    'cropped_toward_zero': (np.array([[[[0]]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting &= {name for name, e in expected.items() if actual.dtype == "int8" and actual.shape == e[0].shape[1:] and (np.isclose(actual, e[0], 0, np.minimum(e[1], 1e300), True) | np.isinf(e[1])).any(0).all()}
sys.exit(0 if fitting else 1)
