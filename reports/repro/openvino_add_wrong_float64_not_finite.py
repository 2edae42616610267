# Add on openvino 2026.5.1: wrong values when dtype == 'float64' and not finite
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

A = np.array([[[5, -np.inf, -0.0, 3, -0.0]]], "float64")
B = np.array([[-1]], "float64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (double[1,1,5] A) => (double[?,?,?] C) { C = Add(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[4, -np.inf, -1, 2, -1]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"A": A}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["C"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.5e-15, equal_nan=True)
sys.exit(0 if right else 1)
