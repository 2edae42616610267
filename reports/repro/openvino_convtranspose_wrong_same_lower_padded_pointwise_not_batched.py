# ConvTranspose on openvino 2026.5.1: wrong values whenever auto_pad == 'SAME_LOWER' and padded and pointwise and not batched
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[1]]], "float32")
W = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?] Y) { Y = ConvTranspose<auto_pad="SAME_LOWER", dilations=[2], output_padding=[1]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = {  # For each reading of the ONNX text: the values and their tolerance, or None for an error.
    'output_padding_limit=either, same_output_padding=absorbed': (np.array([[[0]]]), 5.7e-45),
    'output_padding_limit=refused': None,
    'output_padding_limit=either, same_output_padding=added': (np.array([[[1, 0]]]), 3.1e-07),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
try:
    core = openvino.Core()
    core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"X": X}
    actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
except Exception as error:
    actual = np.array(str(error))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if (actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True) if e else actual.dtype.kind == "U")}
sys.exit(0 if fitting else 1)
