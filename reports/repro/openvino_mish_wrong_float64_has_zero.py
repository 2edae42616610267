# Mish on openvino 2026.5.1: wrong values whenever dtype == 'float64' and has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[[-9, np.inf], [-0.0, 3]], [[4, np.nan], [-np.inf, -1]], [[5, 8], [-0.0, -2]]]]], "float64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (double[1,1,3,2,2] X) => (double[?,?,?,?,?] Y) { Y = Mish(X) }')
expected = np.array([[[[[-0.0011106197018717866, np.inf], [-0.0, 2.986535004967957]], [[3.9974128069762385, np.nan], [np.nan, -0.30340146137410895]], [[4.999552077529406, 7.999998200644842], [-0.0, -0.2525014826957089]]]]])
atol = np.array([[[[[3.3e-14, 0], [4.5e-308, 1.4e-14]], [[1.8e-14, 0], [np.inf, 4.9e-15]], [[2.3e-14, 3.6e-14], [4.5e-308, 8.5e-15]]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
