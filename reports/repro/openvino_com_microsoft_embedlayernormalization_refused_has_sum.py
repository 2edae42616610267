# com.microsoft.EmbedLayerNormalization on openvino 2026.5.1: refused whenever has_sum
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input_ids = np.array([[10]], "int32")
word_embedding = np.array([[1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11]], "float32")
position_embedding = np.array([[1], [2], [3], [4], [5], [6], [7], [8], [9]], "float32")
gamma = np.array([1], "float32")
beta = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (int32[1,1] input_ids) => (float[?,?,?] output, float[?,?,?] embedding_sum) { output, mask_index, embedding_sum = com.microsoft.EmbedLayerNormalization<epsilon=9.999999960041972e-13>(input_ids, , word_embedding, position_embedding, , gamma, beta) }')
model.graph.initializer.extend([from_array(word_embedding, "word_embedding"), from_array(position_embedding, "position_embedding"), from_array(gamma, "gamma"), from_array(beta, "beta")])
expected = np.array([[[1]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input_ids": input_ids}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.1, equal_nan=True)
sys.exit(0 if right else 1)
