# CastLike on openvino 2026.5.1: imprecise when dtype in ['float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'uint32'] and to_dtype in ['bfloat16', 'float64']
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([-0.2866753, 1.4450918], "float32")
target_type = np.array([-1.6171875], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 15]>'
    'case (float[2] input) => (bfloat16[?] output) { output = CastLike(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array([-0.287109375, 1.4453125])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"input": input}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("output")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=16, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
