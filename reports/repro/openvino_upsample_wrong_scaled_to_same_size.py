# Upsample on openvino 2026.5.1: wrong values whenever scaled_to_same_size
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]], "float32")
scales = np.array([1.125, 1.25], "float32")
model = onnx.parser.parse_model('<ir_version: 4, opset_import: ["" : 9]>'
    'case (float[2,5] X) => (float[?,?] Y) { Y = Upsample<mode="linear">(X, scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[1, 1.8, 2.6, 3.4, 4.2, 5], [5.444444444, 6.244444444, 7.044444444, 7.844444444, 8.644444444, 9.444444444]]), 5.7e-05),
    'resize_scale=size_ratio': (np.array([[1, 1.833333333, 2.666666667, 3.5, 4.333333333, 5], [6, 6.833333333, 7.666666667, 8.5, 9.333333333, 10]]), 3.2e-05),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({name: feeds[name] for port in compiled.inputs for name in port.names & feeds.keys()})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
