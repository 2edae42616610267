# QLinearMatMul on openvino 2026.5.1: refused whenever rank != 2 and right_rank in [1, 3] and stacks_broadcast
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

a = np.array([[[0.375]]], "float8_e4m3fn")
a_scale = np.array(0.02001953125, "bfloat16")
a_zero_point = np.array(0, "float8_e4m3fn")
b = np.array([-0.05859375], "float8_e4m3fn")
b_scale = np.array(0.030029296875, "bfloat16")
b_zero_point = np.array(0, "float8_e4m3fn")
y_scale = np.array(0.08984375, "bfloat16")
y_zero_point = np.array(0, "float8_e4m3fn")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float8e4m3fn[1,1,1] a) => (float8e4m3fn[?,?] y) { y = QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(a_scale, "a_scale"), from_array(a_zero_point, "a_zero_point"), from_array(b, "b"), from_array(b_scale, "b_scale"), from_array(b_zero_point, "b_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[-0.0]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"a": a}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("y")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=17, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e4m3fn" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
