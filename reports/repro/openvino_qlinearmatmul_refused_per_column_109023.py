# QLinearMatMul on openvino 2026.5.1: refused whenever per_column
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

a = np.array([[8]], "int8")
a_scale = np.array(0.03, "float16")
a_zero_point = np.array(0, "int8")
b = np.array([[[-44]], [[-14]]], "int8")
b_scale = np.array([[[0.05]], [[0.02]]], "float16")
b_zero_point = np.array([[[2]], [[1]]], "int8")
y_scale = np.array(0.1536, "float16")
y_zero_point = np.array(-6, "int8")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (int8[1,1] a, float16 a_scale, int8 a_zero_point, int8[2,1,columns] b, float16[2,1,columns] b_scale, int8[2,1,columns] b_zero_point, float16 y_scale, int8 y_zero_point) => (int8[?,?,?] y) { y = QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point) }')
expected = np.array([[[-10]], [[-6]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"a": a, "a_scale": a_scale, "a_zero_point": a_zero_point, "b": b, "b_scale": b_scale, "b_zero_point": b_zero_point, "y_scale": y_scale, "y_zero_point": y_zero_point}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
