# QLinearConv on openvino 2026.5.1: wrong values on some inputs when constant_filter and not w_offset and full_range
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[[215, 224, 134], [156, 129, 122], [253, 209, 231]], [[61, 201, 120], [208, 100, 204], [105, 32, 176]], [[236, 123, 91], [253, 49, 196], [113, 43, 125]]]], "uint8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(123, "uint8")
w = np.array([[[[112, -118, 117], [12, 62, 13], [-81, -54, 93]], [[10, 37, -97], [-95, 20, 38], [-42, -18, 53]], [[53, 8, 60], [-115, -28, 85], [17, -25, 47]]], [[[-65, -44, 104], [-114, 23, 92], [-80, -68, 74]], [[-52, 34, -55], [-113, 17, 125], [73, 58, 119]], [[72, -117, 47], [94, -77, -48], [50, 55, -20]]]], "int8")
w_scale = np.array(0.3, "float32")
w_zero_point = np.array(0, "int8")
y_scale = np.array(25.6, "float32")
y_zero_point = np.array(0, "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,3,3,3] x) => (uint8[?,?,?,?] y) { y = QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[[[0]], [[3]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"x": x}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
