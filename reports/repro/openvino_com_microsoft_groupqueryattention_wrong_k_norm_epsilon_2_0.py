# com.microsoft.GroupQueryAttention on openvino 2026.5.1: wrong values whenever k_norm_epsilon == 2.0
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

query = np.array([[[-0.5, 0.5, 0.25], [0.25, -0.25, -0.75], [-0.75, 1, 0.75]], [[-0.25, -0.75, -0.25], [-0.25, -0.75, 0.75], [-0.5, -0.25, 0.5]]], "float32")
seqlens_k = np.array([1, 0], "int32")
total_sequence_length = np.array(3, "int32")
q_norm_weight = np.array([0.75], "float32")
k_norm_weight = np.array([2], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,3,3] query, int32[2] seqlens_k, int32 total_sequence_length) => (float[?,?,?] output) { output = com.microsoft.GroupQueryAttention<k_norm_epsilon=2.0, kv_num_heads=1, num_heads=1, q_norm_epsilon=0.25, qk_norm_epsilon=0.5>(query, , , , , seqlens_k, total_sequence_length, , , , , , , , q_norm_weight, k_norm_weight) }')
model.graph.initializer.extend([from_array(q_norm_weight, "q_norm_weight"), from_array(k_norm_weight, "k_norm_weight")])
expected = np.array([[[0.25], [-0.1657167753], [-0.4032344495]], [[-0.25], [-0.25], [-0.25]]])
atol = np.array([[[1.4e-06], [1.8e-06], [np.inf]], [[1.3e-06], [np.inf], [np.inf]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"query": query, "seqlens_k": seqlens_k, "total_sequence_length": total_sequence_length}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
