# DequantizeLinear on openvino 2026.5.1: refused whenever ragged_block
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[27]]], "uint8")
x_scale = np.array([[[0.1]]], "float16")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (uint8[1,channels,1] x) => (float16[?,?,?] y) { y = DequantizeLinear<block_size=2>(x, x_scale) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale")])
expected = np.array([[[2.69934082]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"x": x}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.011, equal_nan=True)
sys.exit(0 if right else 1)
