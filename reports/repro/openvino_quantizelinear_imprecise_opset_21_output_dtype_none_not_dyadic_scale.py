# QuantizeLinear on openvino 2026.5.1: imprecise on some inputs when opset == 21 and output_dtype == None and not dyadic_scale
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[5.914873, 9.293092, 4.120725, 3.1422791, -3.598398, -16.720121, 4.3111696], [2.8707926, -11.133869, -10.642035, 4.7188706, 12.186783, -2.622762, -21.926449], [10.171926, -20.957853, -22.939808, -5.6535854, 3.7647026, -3.00347, 13.955761], [7.4140043, -3.2875037, -2.189137, -7.756652, 2.0924325, 11.648436, -2.743976]], [[-18.30132, 15.981515, -8.882572, 6.7734494, -7.086493, -12.750011, 4.510416], [-13.33927, -2, -2.2903109, -15.275537, -6.474234, -6.1882367, -5.40384], [-2.3961606, 17.492863, 3.9386933, -24, 19.147137, 9.722584, 2.5069022], [-3.4394398, -8.115136, -14.600744, -4.9369593, 20.032047, 5.1651273, 8.490188]]], "float32")
y_scale = np.array(0.1, "float32")
y_zero_point = np.array(-1, "int16")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[2,4,7] x) => (int16[?,?,?] y) { y = QuantizeLinear(x, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[[58, 92, 40, 30, -37, -168, 42], [28, -112, -107, 46, 121, -27, -220], [101, -211, -230, -58, 37, -31, 139], [73, -34, -23, -79, 20, 115, -28]], [[-184, 159, -90, 67, -72, -129, 44], [-134, -21, -24, -154, -66, -63, -55], [-25, 174, 38, -241, 190, 96, 24], [-35, -82, -147, -50, 199, 51, 84]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"x": x}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int16" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
