# ReduceMax on openvino 2026.5.1: wrong values whenever dtype in ['int32', 'int64', 'uint64'] and many_terms
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([[[7697802776961272182, -220880799017174725, -2289324967181073171, -7370796764597484291], [2856757191119927832, 5692928855585131132, -6366250599679280513, -4002360396979703865]], [[-4244454143321009768, -336996249829748131, -2608708705139402189, -5623212279278301295], [3569684705596474104, 5770885765473358723, 3259907631620864030, -4923463787342441028]]], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64[2,2,4] data) => (int64[?,?,?] reduced) { reduced = ReduceMax(data) }')
expected = np.array([[[7697802776961272182]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data": data}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["reduced"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
