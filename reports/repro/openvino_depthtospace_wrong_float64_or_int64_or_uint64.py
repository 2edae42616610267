# DepthToSpace on openvino 2026.5.1: wrong values whenever dtype in ['float64', 'int64', 'uint64']
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[[[7439495354293096702]]]], "uint64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint64[1,1,1,1] input) => (uint64[?,?,?,?] output) { output = DepthToSpace<blocksize=1>(input) }')
expected = np.array([[[[7439495354293096702]]]], "uint64")
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input": input}
actual = compiled({name: feeds[name] for port in compiled.inputs for name in port.names & feeds.keys()})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
