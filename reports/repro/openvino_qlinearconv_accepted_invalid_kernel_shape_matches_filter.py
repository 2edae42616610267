# QLinearConv on openvino 2026.5.1: accepts an invalid node: invalid == 'kernel_shape_matches_filter'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[1]]], "int8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "int8")
w = np.array([[[1]]], "int8")
w_scale = np.array([0.15], "float32")
w_zero_point = np.array([0], "int8")
y_scale = np.array(1.6, "float32")
y_zero_point = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,1,1] x) => (int8[?,?,?] y) { y = QLinearConv<kernel_shape=[2, 2]>(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
print('expected: an error, as the node breaks kernel_shape_matches_filter', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"x": x}
    actual = compiled({name: feeds[name] for port in compiled.inputs for name in port.names & feeds.keys()})["y"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
