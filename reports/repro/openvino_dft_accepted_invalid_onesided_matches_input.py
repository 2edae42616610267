# DFT on openvino 2026.5.1: accepts an invalid node: invalid == 'onesided_matches_input'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[[1, 2]], [[3, 4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[2,1,2] input) => (float[?,?,?] output) { output = DFT<onesided=1>(input) }')
print('expected: an error, as the node breaks onesided_matches_input', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"input": input}
    actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
