# Range on openvino 2026.5.1: imprecise when dtype == 'float64' and fractional
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

start = np.array(0.05, "float64")
limit = np.array(2, "float64")
delta = np.array(0.1, "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double limit) => (double[?] output) { output = Range(start, limit, delta) }')
model.graph.initializer.extend([from_array(start, "start"), from_array(delta, "delta")])
expected = np.array([0.05, 0.15000000000000002, 0.25, 0.35000000000000003, 0.45, 0.55, 0.6500000000000001, 0.7500000000000001, 0.8500000000000001, 0.9500000000000001, 1.05, 1.1500000000000001, 1.2500000000000002, 1.35, 1.4500000000000002, 1.55, 1.6500000000000001, 1.7500000000000002, 1.85, 1.9500000000000002])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"limit": limit}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.9e-14, equal_nan=True)
sys.exit(0 if right else 1)
