# com.microsoft.GroupQueryAttention on openvino 2026.5.1: wrong shape on some inputs when dtype == 'float32' and single_query and ragged
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

query = np.array([[[1, 2, 3]], [[4, 5, 6]]], "float32")
past_key = np.array([[[[1], [2], [3], [4], [5], [6]]], [[[7], [8], [9], [10], [11], [12]]]], "float32")
past_value = np.array([[[[1], [2], [3], [4], [5], [6]]], [[[7], [8], [9], [10], [11], [12]]]], "float32")
seqlens_k = np.array([6, 4], "int32")
total_sequence_length = np.array(7, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,3] query, float[2,1,6,1] past_key, float[2,1,6,1] past_value, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, , , past_key, past_value, seqlens_k, total_sequence_length) }')
expected = np.array([[[[1], [2], [3], [4], [5], [6], [2]]], [[[7], [8], [9], [10], [5], [0], [0]]]])
atol = np.array([[[[0], [0], [0], [0], [0], [0], [0]]], [[[0], [0], [0], [0], [0], [np.inf], [np.inf]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"query": query, "past_key": past_key, "past_value": past_value, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["present_key"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
