# GroupNormalization on openvino 2026.5.1: imprecise whenever dtype == 'float32' and not single_cell and pattern == 'square_limit'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[3.4907318e+12, 7.378697e+19]]], "float32")
scale = np.array([-0.68062735], "float32")
bias = np.array([-1.9509012], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[1,1,2] X) => (float[?,?,?] Y) { Y = GroupNormalization<num_groups=1>(X, scale, bias) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(bias, "bias")])
expected = np.array([[[-1.270273805, -2.631528497]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.2e-06, equal_nan=True)
sys.exit(0 if right else 1)
