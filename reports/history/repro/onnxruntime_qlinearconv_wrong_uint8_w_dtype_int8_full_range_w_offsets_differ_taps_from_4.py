# QLinearConv on onnxruntime 1.32.0: wrong values with at least 4 taps in the kernel, when dtype == 'uint8' and w_dtype == 'int8' and full_range and w_offsets_differ (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[[55], [7], [122], [83], [23], [18], [16]], [[16], [114], [187], [165], [73], [2], [241]], [[190], [170], [167], [32], [221], [92], [48]]]], "uint8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(123, "uint8")
w = np.array([[[[-74, -79, -115], [31, -98, 100], [-2, 0, 59]]], [[[-60, 72, -117], [118, -83, 39], [108, -50, 3]]], [[[-101, -26, 120], [109, 47, 91], [97, -58, -119]]]], "int8")
w_scale = np.array([0.15, 0.3, 0.6], "float32")
w_zero_point = np.array([-4, -1, 2], "int8")
y_scale = np.array(12.8, "float32")
y_zero_point = np.array(121, "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,3,7,1] x) => (uint8[?,?,?,?] y) { y = QLinearConv<group=3, pads=[1, 2, 0, 0]>(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[[[54], [100], [169], [72], [62], [90]], [[81], [236], [156], [65], [52], [134]], [[126], [248], [255], [0], [154], [255]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
