# com.microsoft.Attention on openvino 2026.5.1: wrong values whenever dtype != 'bfloat16' and scale == 0.30000001192092896 and not single_query and not has_starts
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[[0.25, -0.5, 0.25, -0.5, -0.75], [-0.25, 0.5, 1, -0.75, -0.75]], [[0.75, -0.25, 1, -0.25, -0.75], [-0.5, -1, 0.75, 0.25, -0.75]]], "float32")
weights = np.array([[1, 1, -1, -0.25, 1, 1, 0.25, -1, 0.25, -0.25, 0.75, -0.25, -0.5, 1, 0.5, 0.25, -0.75, 0.25, 0.25, 1, -0.5, -0.75, 0.75, 0.75], [-1, 0.5, -0.75, -0.75, -0.5, -0.5, 1, -0.25, -0.5, 0.5, 0.75, -0.25, 1, -1, 0.25, 1, 1, 0.25, 1, -0.75, -0.5, 1, -0.5, -0.25], [0.25, -0.25, 0.5, 0.5, 1, -1, -0.25, -0.25, 0.75, 0.75, 0.25, 1, 0.75, -0.75, -0.75, 0.5, -0.25, 0.75, 0.75, -0.5, 0.5, 0.75, -0.75, -1], [-0.75, -1, 0.25, -0.5, -0.5, 0.75, -0.75, -1, 0.75, -0.25, -0.5, -0.25, 0.5, -0.75, -0.25, -0.25, -1, -0.5, -1, 1, -0.75, -0.75, 0.5, -0.25], [-0.5, 0.75, -0.5, 0.25, 1, 0.75, -0.5, 0.25, -1, -0.25, -0.75, -0.5, 0.75, -0.25, -0.5, -1, 0.75, -0.5, -1, -0.25, -0.5, -1, -0.5, 0.25]], "float32")
bias = np.array([1, -0.5, -0.75, -0.75, -0.25, -0.75, -1, -1, 0.75, -1, 0.5, 0.25, 0.25, -0.5, -1, -0.25, -0.25, 0.75, 0.75, -1, 1, -0.25, 0.25, 0.5], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,2,5] input) => (float[?,?,?] output) { output = com.microsoft.Attention<num_heads=2, scale=0.30000001192092896>(input, weights, bias) }')
model.graph.initializer.extend([from_array(weights, "weights"), from_array(bias, "bias")])
expected = np.array([[[-0.5297772031, 1.80110419, 2.37537024, -1.507355822, 2.200086269, 1.735586627, -0.3754313437, -0.3403623287], [-0.4975784329, 1.819303494, 2.413168796, -1.549354218, 2.259783581, 2.14152835, -0.6739179045, -0.5910910398]], [[-1.78180521, 1.536980461, 1.339863528, -0.6642013026, 2.198833964, 0.3352495269, 0.340916509, -0.4829174552], [-1.732321452, 1.722544557, 1.686249839, -0.6518303629, 2.198215253, 0.3357135601, 0.3410711867, -0.4821440665]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input": input}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.7e-05, equal_nan=True)
sys.exit(0 if right else 1)
