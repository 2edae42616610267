# QuantizeLinear on openvino 2026.5.1: wrong values when opset == 19 and code_dtype == 'float8_e5m2'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

x = np.array([[[1.8988334, 0.7001402, 1.3389877, 1.3521087], [1.0144472, 0.56376374, 0.6395445, -0.94284743]], [[-1.6578581, 1.627897, 1.3099638, -0.64207596], [0.3884535, 0.51417416, -1.1735827, 1.0767851]], [[-0.855106, 1.9952644, 0.9097679, -1.9187984], [1.8168364, -0.32944816, -0.36773217, -0.49995506]], [[-0.6666648, 0.26177603, -1.2828102, 0.5376411], [1.8747956, 1.3432876, -1.8628497, 0.60473096]]], "float32")
y_scale = np.array(1, "float32")
y_zero_point = np.array(0, "float8_e5m2")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[4,2,4] x) => (float8e5m2[?,?,?] y) { y = QuantizeLinear(x, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[[2, 0.75, 1.25, 1.25], [1, 0.625, 0.625, -1]], [[-1.75, 1.75, 1.25, -0.625], [0.375, 0.5, -1.25, 1]], [[-0.875, 2, 0.875, -2], [1.75, -0.3125, -0.375, -0.5]], [[-0.625, 0.25, -1.25, 0.5], [1.75, 1.25, -1.75, 0.625]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"x": x}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("y")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=19, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e5m2" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
