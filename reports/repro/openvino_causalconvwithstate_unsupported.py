# CausalConvWithState on openvino 2026.5.1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
weight = np.array([[[1]], [[2]], [[3]]], "float32")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 27]>'
    'case (float[2,3,1] input) => (float[?,?,?] output, float[?,?,?] present_state) { output, present_state = CausalConvWithState(input, weight) }')
model.graph.initializer.extend([from_array(weight, "weight")])
expected = np.array([[[1], [4], [9]], [[4], [10], [18]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input": input}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.4e-05, equal_nan=True)
sys.exit(0 if right else 1)
