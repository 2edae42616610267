# QLinearConv on openvino 2026.5.1: wrong values on some inputs when w_offset_per_map
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[[-2, 22, -47], [13, 9, 30], [-43, -64, -25]], [[4, -17, -50], [-60, -31, 3], [-61, 2, 40]], [[-5, 31, -42], [-5, 5, 36], [10, 8, 13]]], [[[-62, -28, -60], [-19, 46, -31], [21, 47, -51]], [[2, -25, -32], [4, -39, -9], [-16, 49, -5]], [[54, 28, -64], [27, 2, -6], [-51, -31, 32]]], [[[-11, 62, 55], [-25, 59, -20], [-24, -22, -35]], [[31, 50, 42], [-11, 52, -46], [13, -56, 30]], [[34, 28, -29], [46, -35, 3], [14, -35, 24]]]], "int8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "int8")
w_scale = np.array([0.15, 0.3, 0.6], "float32")
w_zero_point = np.array([0, 0, 0], "int8")
y_scale = np.array(6.4, "float32")
y_zero_point = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[3,3,3,3] x, float x_scale, int8 x_zero_point, float[3] w_scale, int8[3] w_zero_point, float y_scale, int8 y_zero_point) => (int8[?,?,?,?] y) { y = QLinearConv(x, x_scale, x_zero_point, x, w_scale, w_zero_point, y_scale, y_zero_point) }')
expected = np.array([[[[127]], [[101]], [[-4]]], [[[50]], [[127]], [[-31]]], [[[-1]], [[-15]], [[127]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"x": x, "x_scale": x_scale, "x_zero_point": x_zero_point, "w_scale": w_scale, "w_zero_point": w_zero_point, "y_scale": y_scale, "y_zero_point": y_zero_point}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
