# Sub on openvino 2026.5.1: wrong values whenever dtype == 'int8' and has_negative and lowest_last
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

A = np.array([[[127, -128]]], "int8")
B = np.array([[127], [-128], [-127]], "int8")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 14]>'
    'case (int8[1,1,2] A) => (int8[?,?,?] C) { C = Sub(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[0, 1], [-1, 0], [-2, -1]]])
atol = np.array([[[0, np.inf], [np.inf, 0], [np.inf, 0]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"A": A}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["C"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
