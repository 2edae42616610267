# Celu on openvino 2026.5.1: refused whenever dtype != 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array(2, "bfloat16")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (bfloat16 X) => (bfloat16 Y) { Y = Celu(X) }')
expected = np.array(2)
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"X": X}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("Y")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=16, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.032, equal_nan=True)
sys.exit(0 if right else 1)
