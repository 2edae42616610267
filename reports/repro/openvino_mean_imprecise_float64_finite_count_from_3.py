# Mean on openvino 2026.5.1: imprecise whenever dtype == 'float64' and finite and count >= 3
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data_0 = np.array(3, "float64")
data_1 = np.array([[-1]], "float64")
data_2 = np.array([3], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double data_0) => (double[?,?] mean) { mean = Mean(data_0, data_1, data_2) }')
model.graph.initializer.extend([from_array(data_1, "data_1"), from_array(data_2, "data_2")])
expected = np.array([[1.6666666666666667]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data_0": data_0}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["mean"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.4e-15, equal_nan=True)
sys.exit(0 if right else 1)
