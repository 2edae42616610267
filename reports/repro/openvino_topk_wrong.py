# TopK on openvino 2026.5.1: wrong values always
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([337873226, 3174757266, 3076138295], "uint32")
K = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint32[3] X) => (uint32[?] Values, int64[?] Indices) { Values, Indices = TopK(X, K) }')
model.graph.initializer.extend([from_array(K, "K")])
expected = np.array([3174757266])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Values"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
