# DeformConv on openvino 2026.5.1: imprecise whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[1.3968796144803153]], [[-1.0220914271844237]], [[0.6271850220977464]], [[-1.525509868493661]]]], "float64")
W = np.array([[[[0.9297610254778784]], [[-1.9635256215643226]], [[-1.492210613746076]], [[-1.8856955718931372]]], [[[-1.4142943565198183]], [[0.8795570817937053]], [[-1.1962707686502951]], [[1.7964156661082473]]]], "float64")
offset = np.array([[[[0.5662584295496345]], [[0.610579869709909]]]], "float64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (double[1,4,1,1] X, double[1,2,1,1] offset) => (double[?,?,?,?] Y) { Y = DeformConv(X, W, offset) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'deform_border=corners': (np.array([[[[0.8861610647949141]], [[-1.0751514936092266]]]]), np.array([[[[4.7e-14]], [[4.2e-14]]]])),
    'deform_border=whole_sample': (np.array([[[[0]], [[0]]]]), np.array([[[[4.3e-14]], [[3.9e-14]]]])),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X, "offset": offset}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float64" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
