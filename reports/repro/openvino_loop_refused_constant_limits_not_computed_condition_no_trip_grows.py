# Loop on openvino 2026.5.1: refused whenever constant_limits and not computed_condition and no_trip and grows
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

b = np.array([1, 2, 3], "float32")
a = np.array([1, 2, 3], "float32")
M = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3] b) => (float[?] outputs_0) {'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, float[?] x) => (bool more, float[?] y) { more = Identity(going)  y = Concat<axis=0>(x, a) }>(M, , b)'
    '}')
model.graph.initializer.extend([from_array(a, "a"), from_array(M, "M")])
expected = np.array([1, 2, 3])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"b": b}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["outputs_0"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
