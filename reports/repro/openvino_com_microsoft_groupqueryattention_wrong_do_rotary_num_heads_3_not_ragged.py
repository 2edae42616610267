# com.microsoft.GroupQueryAttention on openvino 2026.5.1: wrong values on some inputs when do_rotary and num_heads == 3 and not ragged
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

query = np.array([[[-1, -2, -3, -4, -5, -6, -7, -8, -9, -10], [-11, -12, -13, -14, -15, -16, -17, -18, -19, -20], [-21, -22, -23, -24, -25, -26, -27, -28, -29, -30]]], "float32")
seqlens_k = np.array([2], "int32")
total_sequence_length = np.array(3, "int32")
cos_cache = np.array([[-1], [-2], [-3], [-4], [-5], [-6]], "float32")
sin_cache = np.array([[-1], [-2], [-3], [-4], [-5], [-6]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,3,10] query, int32[1] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<do_rotary=1, kv_num_heads=1, num_heads=3>(query, , , , , seqlens_k, total_sequence_length, cos_cache, sin_cache) }')
model.graph.initializer.extend([from_array(cos_cache, "cos_cache"), from_array(sin_cache, "sin_cache")])
expected = np.array([[[-9, -10, -9, -10, -9, -10], [-19, -20, -19, -20, -19, -20], [-29, -30, -29, -30, -29, -30]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"query": query, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.1, equal_nan=True)
sys.exit(0 if right else 1)
