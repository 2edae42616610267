# LSTM on openvino 2026.5.1: wrong values whenever direction == 'bidirectional' and mixed_activations
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[0.08393349]]], "float32")
W = np.array([[[-0.17693451], [-0.36574998], [-0.04090269], [0.4576242]], [[0.0804926], [-0.12206071], [-0.19508298], [0.47104216]]], "float32")
R = np.array([[[-0.15708119], [0.39373848], [0.14246093], [-0.24311784]], [[-0.16077815], [-0.2555664], [-0.43366355], [0.0091248825]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?,?] Y) { Y = LSTM<activations=["Sigmoid", "Relu", "Tanh", "Tanh", "Sigmoid", "Relu"], direction="bidirectional", hidden_size=1>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0.009383775306]], [[-3.528993969e-05]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.9e-07, equal_nan=True)
sys.exit(0 if right else 1)
