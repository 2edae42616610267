# Mod on openvino 2026.5.1: wrong values when dtype != 'bfloat16' and not finite and not single_first and not single_last
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

A = np.array([[[-3, -1, -0.0, 4]]], "float32")
B = np.array([[1], [np.inf], [-0.0]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,4] A) => (float[?,?,?] C) { C = Mod<fmod=1>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[-0.0, -0.0, -0.0, 0], [-3, -1, -0.0, 4], [np.nan, np.nan, np.nan, np.nan]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"A": A}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["C"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
