# SpaceToDepth on openvino 2026.5.1: accepts an invalid node: invalid == 'mode_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[[[1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (float[1,1,1,1] input) => (float[?,?,?,?] output) { output = SpaceToDepth<blocksize=1, mode="RCD">(input) }')
print('expected: an error, as the node breaks mode_known', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"input": input}
    actual = compiled({name: feeds[name] for port in compiled.inputs for name in port.names & feeds.keys()})["output"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
