# LSTM on openvino 2026.5.1: wrong values on some inputs when has_peepholes
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[-0.75, 0.75]]], "float32")
W = np.array([[[0.5, -0.25], [-0.75, -0.75], [0.75, 0.25], [-0.5, -1], [0.5, -0.5], [0.5, -1], [1, -0.75], [0.5, -0.75]]], "float32")
R = np.array([[[0.75, -0.5], [0.75, -1], [0.25, 1], [-1, -1], [1, -0.75], [-0.5, -0.75], [-0.75, 0.75], [1, -1]]], "float32")
P = np.array([[0.25, 1, 0.75, 0.75, -0.25, -0.25]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2] X) => (float[?,?,?,?] Y) { Y = LSTM<hidden_size=2>(X, W, R, , , , , P) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R"), from_array(P, "P")])
expected = np.array([[[[-0.1069990222, -0.1205033026]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
