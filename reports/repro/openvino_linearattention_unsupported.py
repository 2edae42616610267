# LinearAttention on openvino 2026.5.1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

query = np.array([[[1, 2]], [[3, 4]]], "float32")
key = np.array([[[1, 2]], [[3, 4]]], "float32")
value = np.array([[[1, 2, 3]], [[4, 5, 6]]], "float32")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 27]>'
    'case (float[2,1,2] query, float[2,1,2] key, float[2,1,3] value) => (float[?,?,?] output, float[?,?,?,?] present_state) { output, present_state = LinearAttention<kv_num_heads=1, q_num_heads=1, update_rule="linear">(query, key, value) }')
expected = np.array([[[3.535533906, 7.071067812, 10.60660172]], [[70.71067812, 88.38834765, 106.0660172]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"query": query, "key": key, "value": value}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00016, equal_nan=True)
sys.exit(0 if right else 1)
