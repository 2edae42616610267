# QLinearMatMul on openvino 2026.5.1: refused whenever per_column
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

a = np.array([[1]], "int8")
a_scale = np.array(0.02001953125, "bfloat16")
a_zero_point = np.array(0, "int8")
b = np.array([[1, 2]], "int8")
b_scale = np.array([0.030029296875, 0.050048828125], "bfloat16")
b_zero_point = np.array([3, 1], "int8")
y_scale = np.array(0.08984375, "bfloat16")
y_zero_point = np.array(-7, "int8")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (int8[1,1] a) => (int8[?,?] y) { y = QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(a_scale, "a_scale"), from_array(a_zero_point, "a_zero_point"), from_array(b, "b"), from_array(b_scale, "b_scale"), from_array(b_zero_point, "b_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[-7, -7]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"a": a}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("y")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=3, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
