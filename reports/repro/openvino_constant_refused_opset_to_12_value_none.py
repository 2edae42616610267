# Constant on openvino 2026.5.1: refused whenever opset <= 12 and value == None
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (bool[?,?] output) { output = Constant() }')
model.graph.node[0].attribute.append(onnx.helper.make_attribute("sparse_value", onnx.helper.make_sparse_tensor(from_array(np.array([True, True], "bool")), from_array(np.array([1, 5], "int64")), [2, 3])))
expected = np.array([[False, True, False], [False, False, True]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
