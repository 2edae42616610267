# Gelu on openvino 2026.5.1: wrong values when dtype == 'float64' and not finite
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[[-np.inf, -0.0]], [[np.inf, np.inf]]]]], "float64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (double[1,1,2,1,2] X) => (double[?,?,?,?,?] Y) { Y = Gelu(X) }')
expected = np.array([[[[[np.nan, -0.0]], [[np.inf, np.inf]]]]])
atol = np.array([[[[[np.inf, 2.4e-38]], [[0, 0]]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
