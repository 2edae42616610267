# Min on openvino 2026.5.1: wrong values when dtype in ['float64', 'int64', 'uint32', 'uint64'] and has_zero and not negative_last and count >= 2
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data_0 = np.array([3, -0.0, -np.inf], "float64")
data_1 = np.array([[[-0.0]]], "float64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (double[3] data_0, double[1,1,1] data_1) => (double[?,?,?] min) { min = Min(data_0, data_1) }')
expected = np.array([[[-0.0, -0.0, -np.inf]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"data_0": data_0, "data_1": data_1}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["min"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
