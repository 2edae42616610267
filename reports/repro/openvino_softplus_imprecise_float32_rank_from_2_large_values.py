# Softplus on openvino 2026.5.1: imprecise whenever dtype == 'float32' and rank >= 2 and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[[-1, -2], [-3, -4]], [[-5, -6], [-7, -8]], [[-9, -10], [-11, -12]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,3,2,2] X) => (float[?,?,?,?,?] Y) { Y = Softplus(X) }')
expected = np.array([[[[[0.3132616875, 0.126928011], [0.04858735157, 0.01814992792]], [[0.006715348489, 0.002475685138], [0.0009114664538, 0.0003354063729]], [[0.0001234021897, 4.539889922e-05], [1.670156132e-05, 6.144193478e-06]]]]])
atol = np.array([[[[[6.7e-07, 5.8e-07], [5.3e-07, 5e-07]], [[4.9e-07, 4.9e-07], [4.9e-07, 4.9e-07]], [[4.9e-07, 4.9e-07], [4.9e-07, 4.9e-07]]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
