# GRU on openvino 2026.5.1: refused whenever activation in ['Affine', 'Elu', 'LeakyRelu']
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[1]]], "float32")
W = np.array([[[1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12]]], "float32")
R = np.array([[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36], [37, 38, 39, 40], [41, 42, 43, 44], [45, 46, 47, 48]]], "float32")
sequence_lens = np.array([1], "int32")
initial_h = np.array([[[1, 2, 3, 4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X, float[1,12,1] W, float[1,12,4] R, int32[1] sequence_lens, float[1,1,4] initial_h) => (float[?,?,?,?] Y) { Y = GRU<activation_alpha=[0.25, 0.25], activations=["LeakyRelu", "LeakyRelu"], hidden_size=4, linear_before_reset=1>(X, W, R, , sequence_lens, initial_h) }')
expected = np.array([[[[-2047739, -6535406, -13341213, -22868600]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X, "W": W, "R": R, "sequence_lens": sequence_lens, "initial_h": initial_h}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.1e+02, equal_nan=True)
sys.exit(0 if right else 1)
