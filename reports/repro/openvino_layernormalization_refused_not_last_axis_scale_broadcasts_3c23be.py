# LayerNormalization on openvino 2026.5.1: refused whenever not last_axis and scale_broadcasts
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

Scale = np.array([-1.4959906], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1,inner,1] X) => (float[?,?,?] Y) { Y = LayerNormalization<axis=0>(X, Scale) }')
model.graph.initializer.extend([from_array(Scale, "Scale")])
expected = np.array([[[1.495990605], [-1.495990605]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
# run 1 of 2 with inner=1
X = np.array([[[-1.7375888]]], "float32")
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
# run 2 of 2 with inner=2
X = np.array([[[1.2409761], [33.560566]]], "float32")
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8.6e-06, equal_nan=True)
sys.exit(0 if right else 1)
