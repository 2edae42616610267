# com.microsoft.RotaryEmbedding on openvino 2026.5.1: wrong values whenever partial
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]]], "float32")
position_ids = np.array([[2]], "int64")
cos_cache = np.array([[1], [2], [3], [4], [5], [6], [7]], "float32")
sin_cache = np.array([[1], [2], [3], [4], [5], [6], [7]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,8] input, int64[1,1] position_ids, float[7,1] cos_cache, float[7,1] sin_cache) => (float[?,?,?] output) { output = com.microsoft.RotaryEmbedding<interleaved=0, is_packed_batching=0, num_heads=1, rotary_embedding_dim=2, scale=1.0>(input, position_ids, cos_cache, sin_cache) }')
expected = np.array([[[-3, 9, 3, 4, 5, 6, 7, 8]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input": input, "position_ids": position_ids, "cos_cache": cos_cache, "sin_cache": sin_cache}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.4e-06, equal_nan=True)
sys.exit(0 if right else 1)
