# Max on openvino 2026.5.1: wrong values when dtype == 'uint64' and first_broadcasts
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data_0 = np.array(0, "uint64")
data_1 = np.array([[18446744073709551614, 1, 0]], "uint64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (uint64 data_0) => (uint64[?,?] max) { max = Max(data_0, data_1) }')
model.graph.initializer.extend([from_array(data_1, "data_1")])
expected = np.array([[18446744073709551614, 1, 0]], "uint64")
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data_0": data_0}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["max"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
