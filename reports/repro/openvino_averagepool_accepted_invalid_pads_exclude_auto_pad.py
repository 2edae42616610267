# AveragePool on openvino 2026.5.1: accepts an invalid node: invalid == 'pads_exclude_auto_pad'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?] Y) { Y = AveragePool<auto_pad="SAME_UPPER", kernel_shape=[2], pads=[0, 1]>(X) }')
print('expected: an error, as the node breaks pads_exclude_auto_pad', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"X": X}
    actual = compiled({name: feeds[name] for port in compiled.inputs for name in port.names & feeds.keys()})["Y"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
