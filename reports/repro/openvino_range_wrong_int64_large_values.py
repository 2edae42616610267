# Range on openvino 2026.5.1: wrong values whenever dtype == 'int64' and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

start = np.array(9007199254740992, "int64")
limit = np.array(9007199254740997, "int64")
delta = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64 start, int64 limit, int64 delta) => (int64[?] output) { output = Range(start, limit, delta) }')
expected = np.array([9007199254740992, 9007199254740993, 9007199254740994, 9007199254740995, 9007199254740996])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"start": start, "limit": limit, "delta": delta}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
