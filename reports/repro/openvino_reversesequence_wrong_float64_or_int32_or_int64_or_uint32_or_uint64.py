# ReverseSequence on openvino 2026.5.1: wrong values whenever dtype in ['float64', 'int32', 'int64', 'uint32', 'uint64']
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[1560524652, -1552417738, 1084349220], [-922464844, 71863653, 411927727], [-29691792, 923842921, -1690012018], [-593756766, -1588174398, -1986463801]], "int32")
sequence_lens = np.array([0, 0, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int32[4,3] input) => (int32[?,?] Y) { Y = ReverseSequence(input, sequence_lens) }')
model.graph.initializer.extend([from_array(sequence_lens, "sequence_lens")])
expected = np.array([[1560524652, -1552417738, 1084349220], [-922464844, 71863653, 411927727], [-29691792, 923842921, -1690012018], [-593756766, -1588174398, -1986463801]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input": input}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
