# Mean on openvino 2026.5.1: wrong values when dtype in ['bfloat16', 'float64'] and not finite
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data_0 = np.array([[-3], [-np.inf], [np.inf]], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[3,1] data_0) => (double[?,?] mean) { mean = Mean(data_0) }')
expected = np.array([[-3], [-np.inf], [np.inf]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data_0": data_0}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["mean"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.4e-15, equal_nan=True)
sys.exit(0 if right else 1)
