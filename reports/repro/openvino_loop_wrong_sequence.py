# Loop on openvino 2026.5.1: wrong values on some inputs when state == 'sequence'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

table = np.array([1], "float32")
M = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case () => (int64 outputs_0_length) {'
    '  list = SequenceEmpty<dtype=1>()'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, seq(float) x) => (bool more, seq(float) y) { more = Identity(going)  row = Gather(table, i)  y = SequenceInsert(x, row) }>(M, , list)'
    '  outputs_0_length = SequenceLength(outputs_0)'
    '}')
model.graph.initializer.extend([from_array(table, "table"), from_array(M, "M")])
expected = np.array(0)
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["outputs_0_length"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
