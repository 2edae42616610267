# QLinearConv on openvino 2026.5.1: refused whenever w_offset_per_map
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[[150], [211], [73], [45], [168], [99], [96]], [[90], [219], [172], [37], [140], [14], [10]]]], "uint8")
x_scale = np.array(0.5, "float32")
x_zero_point = np.array(0, "uint8")
w = np.array([[[[117]], [[-31]]], [[[10]], [[-109]]], [[[110]], [[65]]]], "int8")
w_scale = np.array([0.125, 0.25, 0.5], "float32")
w_zero_point = np.array([0, 0, 0], "int8")
y_scale = np.array(32, "float32")
y_zero_point = np.array(0, "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,in_channels,7,1] x, float x_scale, uint8 x_zero_point, int8[3,in_channels,1,1] w, float[3] w_scale, int8[3] w_zero_point, float y_scale, uint8 y_zero_point) => (uint8[?,?,?,?] y) { y = QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
expected = np.array([[[[29], [35], [6], [8], [30], [22], [21]], [[0], [0], [0], [0], [0], [0], [0]], [[175], [255], [150], [57], [215], [92], [88]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"x": x, "x_scale": x_scale, "x_zero_point": x_zero_point, "w": w, "w_scale": w_scale, "w_zero_point": w_zero_point, "y_scale": y_scale, "y_zero_point": y_zero_point}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
