# Resize on openvino 2026.5.1: accepts an invalid node: invalid == 'sizes_not_negative'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[1]]]], "float32")
sizes = np.array([1, 2, -6, 8], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,1,1] X) => (float[?,?,?,?] Y) { Y = Resize(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
print('expected: an error, as the node breaks sizes_not_negative', flush=True)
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
