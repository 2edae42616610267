# com.microsoft.GroupQueryAttention on openvino 2026.5.1: refused whenever not sliding_window_cache and earlier_tokens and not spare_rows and not no_new_keys and not ragged
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

query = np.array([[[1, 2, 3], [4, 5, 6], [7, 8, 9]]], "float32")
past_key = np.array([[[[1], [2], [3], [4]]]], "float32")
past_value = np.array([[[[1], [2], [3], [4]]]], "float32")
seqlens_k = np.array([6], "int32")
total_sequence_length = np.array(7, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,3,3] query, float[1,1,4,1] past_key, float[1,1,4,1] past_value, int32[1] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, , , past_key, past_value, seqlens_k, total_sequence_length) }')
expected = np.array([[[3.453162222], [5.963009141], [8.999999998]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"query": query, "past_key": past_key, "past_value": past_value, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0012, equal_nan=True)
sys.exit(0 if right else 1)
