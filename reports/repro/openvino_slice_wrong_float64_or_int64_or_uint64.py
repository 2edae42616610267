# Slice on openvino 2026.5.1: wrong values whenever dtype in ['float64', 'int64', 'uint64']
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([7196120853118437405, -7444278164203294784, -5204514768564992920, -1081371403624478365, -6135436401961229787], "int64")
starts = np.array([2], "int64")
ends = np.array([9223372036854775807], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64[5] data) => (int64[?] output) { output = Slice(data, starts, ends) }')
model.graph.initializer.extend([from_array(starts, "starts"), from_array(ends, "ends")])
expected = np.array([-5204514768564992920, -1081371403624478365, -6135436401961229787])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data": data}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
