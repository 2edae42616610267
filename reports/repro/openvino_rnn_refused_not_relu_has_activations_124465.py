# RNN on openvino 2026.5.1: refused whenever activation != 'Relu' and has_activations
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[1], [2]], [[3], [4]]], "float32")
W = np.array([[[1]], [[2]]], "float32")
R = np.array([[[1]], [[2]]], "float32")
sequence_lens = np.array([2, 1], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,2,1] X, float[2,1,1] W, float[2,1,1] R, int32[2] sequence_lens) => (float[?,?,?,?] Y) { Y = RNN<activations=["Softsign", "Softsign"], direction="bidirectional", hidden_size=1>(X, W, R, , sequence_lens) }')
expected = np.array([[[[0.5], [0.6666666667]], [[0.7878787879], [0.8]]], [[[0.7777777778], [0]], [[0.8571428571], [0]]]])
atol = np.array([[[[9.4e-07], [1.4e-06]], [[3e-06], [1.7e-06]]], [[[2e-06], [np.inf]], [[1.9e-06], [np.inf]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X, "W": W, "R": R, "sequence_lens": sequence_lens}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
