# Softplus on openvino 2026.5.1: imprecise whenever dtype == 'float32' and not finite and has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[[-10, -14], [-0.0, 5]], [[3, np.inf], [-np.inf, -np.inf]]]], [[[[-0.0, np.inf], [-0.0, -6]], [[-0.0, -2], [-np.inf, np.nan]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1,2,2,2] X) => (float[?,?,?,?,?] Y) { Y = Softplus(X) }')
expected = np.array([[[[[4.539889922e-05, 8.315283734e-07], [0.6931471806, 5.006715348]], [[3.048587352, np.inf], [0, 0]]]], [[[[0.6931471806, np.inf], [0.6931471806, 0.002475685138]], [[0.6931471806, 0.126928011], [0, np.nan]]]]])
atol = np.array([[[[[4.9e-07, 4.9e-07], [8.2e-07, 3.5e-06]], [[2.3e-06, 0], [4.9e-07, 4.9e-07]]]], [[[[8.2e-07, 0], [8.2e-07, 4.9e-07]], [[8.2e-07, 5.8e-07], [4.9e-07, 0]]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
