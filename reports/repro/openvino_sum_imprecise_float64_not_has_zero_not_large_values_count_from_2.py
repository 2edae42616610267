# Sum on openvino 2026.5.1: imprecise when dtype == 'float64' and not has_zero and not large_values and count >= 2
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data_0 = np.array(-1.1757831137790031, "float64")
data_1 = np.array(-0.3853838950534993, "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double data_0) => (double sum) { sum = Sum(data_0, data_1) }')
model.graph.initializer.extend([from_array(data_1, "data_1")])
expected = np.array(-1.5611670088325025)
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data_0": data_0}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["sum"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-15, equal_nan=True)
sys.exit(0 if right else 1)
