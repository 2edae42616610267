# CumProd on openvino 2026.5.1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([1], "float32")
axis = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 26]>'
    'case (float[1] x) => (float[?] y) { y = CumProd(x, axis) }')
model.graph.initializer.extend([from_array(axis, "axis")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"x": x}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
