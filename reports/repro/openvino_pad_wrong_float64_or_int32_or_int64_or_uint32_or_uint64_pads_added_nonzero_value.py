# Pad on openvino 2026.5.1: wrong values when dtype in ['float64', 'int32', 'int64', 'uint32', 'uint64'] and pads_added and nonzero_value
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([1], "uint64")
pads = np.array([-1, 1], "int64")
constant_value = np.array(9007199254740993, "uint64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint64[1] data) => (uint64[?] output) { output = Pad(data, pads, constant_value) }')
model.graph.initializer.extend([from_array(pads, "pads"), from_array(constant_value, "constant_value")])
expected = np.array([9007199254740993], "uint64")
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data": data}
actual = compiled({name: feeds[name] for port in compiled.inputs for name in port.names & feeds.keys()})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
