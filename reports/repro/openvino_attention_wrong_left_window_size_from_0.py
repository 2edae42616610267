# Attention on openvino 2026.5.1: wrong values on some inputs when left_window_size >= 0
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

Q = np.array([[[[1], [2]]], [[[3], [4]]]], "float32")
K = np.array([[[[1]]], [[[2]]]], "float32")
V = np.array([[[[1]]], [[[2]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 25]>'
    'case (float[2,1,2,1] Q, float[2,1,1,1] K, float[2,1,1,1] V) => (float[?,?,?,?] Y) { Y = Attention<left_window_size=0>(Q, K, V) }')
expected = np.array([[[[1], [0]]], [[[2], [0]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"Q": Q, "K": K, "V": V}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
