# RNN on openvino 2026.5.1: wrong values with open sizes in the model, when ragged and returns_last and constant_weights
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

W = np.array([[[0.11458671]]], "float32")
R = np.array([[[0.04209604]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[batch,batch,1] X, int32[batch] sequence_lens) => (float[?,?,?] Y_h) { "", Y_h = RNN<hidden_size=1>(X, W, R, , sequence_lens) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[0.0791123691], [-0.03266016023]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
# run 1 of 2 with batch=1
X = np.array([[[0.59197]]], "float32")
sequence_lens = np.array([1], "int32")
feeds = {"X": X, "sequence_lens": sequence_lens}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y_h"]
# run 2 of 2 with batch=2
X = np.array([[[-0.06121669], [-0.28512713]], [[0.6944376], [-0.8699155]]], "float32")
sequence_lens = np.array([2, 1], "int32")
feeds = {"X": X, "sequence_lens": sequence_lens}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y_h"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.2e-07, equal_nan=True)
sys.exit(0 if right else 1)
