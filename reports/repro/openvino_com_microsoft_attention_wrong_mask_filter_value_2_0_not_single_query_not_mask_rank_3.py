# com.microsoft.Attention on openvino 2026.5.1: wrong values whenever mask_filter_value == -2.0 and not single_query and mask_rank != 3
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[[-0.25, -1, -0.5, 0.5, 1], [-0.5, 0.5, -0.75, 0.75, -1]], [[1, -0.75, -0.75, 1, -1], [0.75, 1, 0.75, -0.75, -0.25]]], "float32")
weights = np.array([[-0.5, 0.75, -0.25, -0.5, -1, 0.25, -1, -1, -1, -1, 0.25, -0.75, 0.75, 0.75, -1, -1, 0.75, 0.25, 1, 0.5, 1, 0.25, 0.5, -0.25], [-1, 1, -0.25, 0.75, 0.75, -0.25, 0.75, -0.75, 1, 0.5, -0.75, 0.5, -0.25, -0.25, 0.75, 0.75, 0.25, 0.25, -0.25, -0.75, -1, 0.75, 0.5, -0.75], [-0.75, 0.5, 0.75, 0.75, 0.25, 0.25, -0.5, 1, 1, 0.5, -0.25, 0.5, -1, 0.75, 0.5, -1, -0.5, -1, -0.5, -0.25, -0.75, 1, -1, -0.25], [0.25, 0.75, -0.25, 0.25, -0.75, 0.5, -0.75, 0.25, 1, -1, -1, -0.5, -0.75, 1, 0.25, 0.75, -0.75, 0.25, -0.75, 1, -0.75, -0.75, 1, -0.5], [0.25, 0.75, -0.5, 0.75, 0.75, -0.75, -0.25, 0.5, -1, 1, 0.75, 0.75, 0.75, 0.5, -0.75, -0.25, 0.25, 1, 0.5, -0.25, -0.5, -1, -1, 1]], "float32")
bias = np.array([-0.25, 0.5, -0.75, -0.25, -0.25, 1, -0.25, -0.75, -1, -0.75, 0.25, 0.75, -0.25, -1, 0.25, -0.5, 1, -0.25, -0.5, -1, -1, -0.75, -0.5, -1], "float32")
mask_index = np.array([2, 1], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,2,5] input, int32[2] mask_index) => (float[?,?,?] output) { output = com.microsoft.Attention<mask_filter_value=-2.0, num_heads=2>(input, weights, bias, mask_index) }')
model.graph.initializer.extend([from_array(weights, "weights"), from_array(bias, "bias")])
expected = np.array([[[0.3146909769, -0.3044664179, -1.802640604, -0.4349438602, -0.9415077449, -2.767222893, -0.3270510629, -0.1104489371], [0.3704627481, -0.09996992349, -1.551667633, -0.3698767938, -0.9013599167, -2.907740292, -0.4943336804, 0.05683368044]], [[0.9411076168, -0.1904311887, -0.1865980958, 1.486471437, 0.8729923522, -1.275531276, 2.09344578, -2], [1.64692192, -0.7639053103, -0.0101445199, -1.160332201, 0.5350241612, -0.7637508726, 1.591321611, -2]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input": input, "mask_index": mask_index}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00012, equal_nan=True)
sys.exit(0 if right else 1)
