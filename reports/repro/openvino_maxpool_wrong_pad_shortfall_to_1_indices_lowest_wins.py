# MaxPool on openvino 2026.5.1: wrong values when pad_shortfall <= 1 and indices and lowest_wins
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[-3, -128, -128]]], "int8")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int8[1,1,3] X) => (int8[?,?,?] Y, int64[?,?,?] Indices) { Y, Indices = MaxPool<kernel_shape=[1]>(X) }')
expected = np.array([[[0, 1, 2]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({name: feeds[name] for port in compiled.inputs for name in port.names & feeds.keys()})["Indices"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
