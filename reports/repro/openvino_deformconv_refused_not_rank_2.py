# DeformConv on openvino 2026.5.1: refused whenever rank != 2
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[1], [2], [3], [4]]], "float32")
W = np.array([[[1], [2], [3], [4]], [[5], [6], [7], [8]]], "float32")
offset = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,4,1] X, float[1,1,1] offset) => (float[?,?,?] Y) { Y = DeformConv(X, W, offset) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = np.array([[[0], [0]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X, "offset": offset}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.6e-05, equal_nan=True)
sys.exit(0 if right else 1)
