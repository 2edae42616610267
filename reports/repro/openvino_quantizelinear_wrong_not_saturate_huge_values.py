# QuantizeLinear on openvino 2026.5.1: wrong values whenever not saturate and huge_values
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([-0.010437012, -1448], "float32")
y_scale = np.array(0.1, "float32")
y_zero_point = np.array(0, "float8_e4m3fn")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[2] x) => (float8e4m3fn[?] y) { y = QuantizeLinear<saturate=0>(x, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([-0.1015625, np.nan])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"x": x}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("y")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=17, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e4m3fn" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
