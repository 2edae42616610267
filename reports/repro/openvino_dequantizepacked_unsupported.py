# DequantizePacked on openvino 2026.5.1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.zeros((0,), "uint8")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (uint8[0] x) => (float[?,?] y) { y = DequantizePacked<format="gguf:q4_0", shape=[0, 0]>(x) }')
expected = np.zeros((0, 0))
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"x": x}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
