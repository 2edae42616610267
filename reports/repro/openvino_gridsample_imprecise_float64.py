# GridSample on openvino 2026.5.1: imprecise whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[0.4491982868481741]]]], "float64")
grid = np.array([[[[-3.5, 3], [1, 3.5], [-3.5, -2.5]], [[-0.0, 0], [-1.5, 2.5], [0, -0.0]], [[2.5, 3.5], [3, -2.5], [-3, -2]], [[-2, 2.5], [1, -0.0], [-3, 0.5]], [[2, -0.5], [-2, -3], [0.5, 2.5]]]], "float64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (double[1,1,1,1] X, double[1,5,3,2] grid) => (double[?,?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.array([[[[0, 0, 0], [0.4491982868481741, 0, 0.4491982868481741], [0, 0, 0], [0, 0.22459914342408704, 0], [0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X, "grid": grid}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.6e-15, equal_nan=True)
sys.exit(0 if right else 1)
