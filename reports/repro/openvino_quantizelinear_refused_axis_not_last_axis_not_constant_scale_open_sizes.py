# QuantizeLinear on openvino 2026.5.1: refused with open sizes in the model, when granularity == 'axis' and not last_axis and not constant_scale
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,channels,2] x, float[channels] y_scale) => (uint8[?,?,?] y) { y = QuantizeLinear(x, y_scale) }')
expected = np.array([[[20, 54], [255, 0], [0, 0]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
# run 1 of 2 with channels=1
x = np.array([[[-24, 2]]], "float32")
y_scale = np.array([0.1], "float32")
feeds = {"x": x, "y_scale": y_scale}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
# run 2 of 2 with channels=3
x = np.array([[[2, 5.40384], [24, -8.882572], [-3.2875037, -14.600744]]], "float32")
y_scale = np.array([0.1, 0.03, 0.7], "float32")
feeds = {"x": x, "y_scale": y_scale}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
