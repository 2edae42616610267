# com.microsoft.GatherBlockQuantized on openvino 2026.5.1: refused whenever same_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([[1, 1], [2, 12], [10, 7], [4, 5], [4, 15], [3, 2], [8, 2], [7, 10], [13, 4], [5, 7], [5, 9], [7, 4], [12, 5], [4, 7], [15, 11], [13, 9], [5, 11], [5, 2], [6, 4], [4, 7], [7, 12], [6, 7], [11, 5], [7, 15], [9, 4], [1, 4], [3, 1], [12, 10], [11, 14], [0, 11], [5, 1], [0, 8], [5, 12], [12, 12], [7, 8], [7, 12], [8, 0], [15, 10], [2, 12], [14, 3], [4, 10], [1, 14], [4, 10], [8, 7], [1, 2], [1, 11], [13, 8], [10, 13], [7, 5], [6, 2], [13, 1], [10, 4], [12, 1], [2, 13], [10, 8], [3, 15], [14, 13], [2, 1], [4, 6], [15, 2], [5, 2], [0, 6], [9, 10], [2, 8], [9, 14], [15, 12], [13, 10], [15, 6], [6, 10], [1, 15], [7, 0], [12, 9], [0, 7], [6, 1], [2, 10], [4, 11], [12, 2], [12, 13], [13, 4], [5, 0], [8, 9], [12, 8], [2, 2], [12, 0], [12, 0], [5, 5], [5, 7], [2, 12], [4, 11], [5, 8], [9, 2], [11, 9], [8, 15], [2, 4], [11, 7], [1, 14], [3, 7], [7, 7], [13, 5], [2, 2], [0, 9], [5, 13], [7, 15], [10, 15], [4, 1], [5, 3], [2, 12], [9, 3], [15, 1], [2, 12], [0, 2], [14, 3], [15, 11], [2, 4], [5, 8], [14, 9], [11, 4], [0, 13], [2, 5], [5, 3], [1, 3], [8, 10], [7, 7], [10, 2], [14, 0], [15, 4], [14, 13], [11, 11]], "uint4")
indices = np.array(-1, "int64")
scales = np.array([[-0.5, 0.25]], "float16")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>'
    'case (int64 indices) => (float16[?] output) { output = com.microsoft.GatherBlockQuantized<quantize_axis=0>(data, indices, scales) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(scales, "scales")])
expected = np.array([-5.5, 2.75])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"indices": indices}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("output")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=10, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.022, equal_nan=True)
sys.exit(0 if right else 1)
