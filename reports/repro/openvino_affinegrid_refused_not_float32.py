# AffineGrid on openvino 2026.5.1: refused whenever dtype != 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

theta = np.array([[[2, -3, 2], [-3, 3, 3]]], "bfloat16")
size = np.array([1, 3, 1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (bfloat16[1,2,3] theta) => (bfloat16[?,?,?,?] grid) { grid = AffineGrid(theta, size) }')
model.graph.initializer.extend([from_array(size, "size")])
expected = np.array([[[[2, 3]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"theta": theta}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("grid")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=16, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.38, equal_nan=True)
sys.exit(0 if right else 1)
