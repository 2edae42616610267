# com.microsoft.MultiHeadAttention on openvino 2026.5.1: wrong values on some inputs when num_heads == 3 and has_bias
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

query = np.array([[[[[0.5469759], [-0.23673327], [0.17525408]], [[-0.28001153], [0.9496898], [-0.26311922]], [[-0.8656074], [0.17526387], [-0.83339727]]], [[[0.6528674], [-0.03331092], [0.43112037]], [[-0.2473882], [-0.15432972], [-0.021676475]], [[-0.100214556], [0.19420937], [0.7056368]]], [[[-0.68315125], [0.47834873], [0.16171756]], [[0.29482558], [0.8812263], [-0.26291525]], [[-0.59142673], [-0.81546026], [-0.88124365]]]]], "float32")
bias = np.array([-0.004488428, -0.21397322, -0.31883574, -0.76024115, 0.216881, 0.6565093, -0.88623166, 0.7301261, -0.056386195], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,3,3,3,1] query) => (float[?,?,?] output) { output = com.microsoft.MultiHeadAttention<num_heads=3>(query, , , bias) }')
model.graph.initializer.extend([from_array(bias, "bias")])
expected = np.array([[[-0.6369598296, 0.5778574882, -0.6306778591], [-0.6384955364, 0.5757702769, -0.4750372279], [-0.6246477973, 0.5429852738, -0.5761274799]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"query": query}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.9e-06, equal_nan=True)
sys.exit(0 if right else 1)
