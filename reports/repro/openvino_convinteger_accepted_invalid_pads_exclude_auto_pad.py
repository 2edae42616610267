# ConvInteger on openvino 2026.5.1: accepts an invalid node: invalid == 'pads_exclude_auto_pad'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[1]]], "uint8")
w = np.array([[[1]]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,1] x) => (int32[?,?,?] y) { y = ConvInteger<auto_pad="SAME_UPPER", pads=[0, 1]>(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
print('expected: an error, as the node breaks pads_exclude_auto_pad', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"x": x}
    actual = compiled({name: feeds[name] for port in compiled.inputs for name in port.names & feeds.keys()})["y"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
