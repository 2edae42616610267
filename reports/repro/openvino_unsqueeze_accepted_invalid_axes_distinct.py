# Unsqueeze on openvino 2026.5.1: accepts an invalid node: invalid == 'axes_distinct'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1] data) => (float[?,?] expanded) { expanded = Unsqueeze<axes=[1, 1]>(data) }')
print('expected: an error, as the node breaks axes_distinct', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"data": data}
    actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["expanded"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
