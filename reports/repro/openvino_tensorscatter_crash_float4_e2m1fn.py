# TensorScatter on openvino 2026.5.1: crashes whenever dtype == 'float4_e2m1fn'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

past_cache = np.array([[[[-4, -0.0], [-0.5, 1], [-0.0, 1.5], [0.5, 4], [-1, 2]], [[-6, -3], [-4, 0], [-1.5, 0.5], [1.5, -0.5], [-0.0, 4]]], [[[-3, 4], [2, -4], [1.5, 6], [-3, -4], [-1.5, -2]], [[4, -2], [-0.0, 6], [-0.5, -6], [0, 1], [-6, -1.5]]]], "float4_e2m1fn")
update = np.array([[[[4, 4]], [[-1, -0.0]]], [[[-1, -1.5]], [[1.5, 2]]]], "float4_e2m1fn")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float4e2m1[2,2,5,2] past_cache, float4e2m1[2,2,1,2] update) => (float4e2m1[?,?,?,?] present_cache) { present_cache = TensorScatter(past_cache, update) }')
expected = np.array([[[[4, 4], [-0.5, 1], [-0.0, 1.5], [0.5, 4], [-1, 2]], [[-1, -0.0], [-4, 0], [-1.5, 0.5], [1.5, -0.5], [-0.0, 4]]], [[[-1, -1.5], [2, -4], [1.5, 6], [-3, -4], [-1.5, -2]], [[1.5, 2], [-0.0, 6], [-0.5, -6], [0, 1], [-6, -1.5]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"past_cache": past_cache, "update": update}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("present_cache")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=23, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float4_e2m1fn" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
