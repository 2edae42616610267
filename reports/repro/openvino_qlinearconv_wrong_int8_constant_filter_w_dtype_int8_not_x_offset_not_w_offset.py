# QLinearConv on openvino 2026.5.1: wrong values on some inputs when dtype == 'int8' and constant_filter and w_dtype == 'int8' and not x_offset and not w_offset
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[-20, 51, 36, -32], [36, -7, -6, -15], [-6, -50, -19, 4], [44, -17, 63, 54], [30, 52, 60, 7], [42, 10, -12, -41]]], "int8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "int8")
w = np.array([[[21], [-52], [36], [-9], [48], [11]], [[-32], [-58], [56], [6], [27], [58]], [[42], [-48], [-5], [-35], [10], [-57]], [[-39], [4], [-18], [-18], [36], [46]], [[35], [-4], [-50], [-57], [-23], [-54]], [[-57], [5], [59], [-42], [-33], [-35]], [[61], [-46], [20], [32], [12], [-40]], [[-11], [-41], [14], [30], [27], [26]], [[47], [-62], [-59], [-31], [42], [-25]], [[-36], [-40], [20], [-1], [-40], [-13]], [[-32], [-53], [-15], [-38], [-49], [3]], [[36], [-54], [-20], [-60], [14], [-16]], [[14], [23], [-24], [30], [-57], [-18]], [[23], [-23], [-42], [-55], [29], [-7]], [[-29], [-1], [18], [0], [-36], [62]], [[30], [-40], [-56], [-27], [26], [-64]], [[-43], [50], [-50], [15], [46], [-62]]], "int8")
w_scale = np.array(0.3, "float32")
w_zero_point = np.array(0, "int8")
y_scale = np.array(20.8, "float32")
y_zero_point = np.array(-7, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,6,4] x) => (int8[?,?,?] y) { y = QLinearConv<pads=[0, 1]>(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[[-13, 7, 8, -9, -7], [3, -19, -10, -6, -7], [-43, 12, -1, -8, -7], [12, 2, -11, -16, -7], [-42, 13, -19, -20, -7], [-26, -49, -50, -2, -7], [-24, 5, 24, 6, -7], [4, -6, 9, 3, -7], [-30, 41, 16, -14, -7], [-22, -34, -29, 5, -7], [-31, -21, -41, -11, -7], [-38, 21, -11, -24, -7], [-10, -18, -10, -1, -7], [-24, 27, -6, -25, -7], [4, -28, -32, -17, -7], [-35, 26, 10, -3, -7], [7, 2, 13, 17, -7]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"x": x}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
