# Cast on openvino 2026.5.1: wrong values when to in ['bool', 'float64', 'float8_e4m3fn', 'float8_e5m2', 'float8_e8m0fnu', 'int64', 'uint64'] and to != 'float64' and to != 'bool'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([[0.6541265, 1.5783528, -0.58451766, 1.0068667, 0.72818965, 0.6390255, -0.7799395, -0.5623925], [-0.85256183, -0.74014896, -0.5572795, -1.256473, 0.9719404, 1.1600952, -0.28266868, -0.532549], [1.6251695, -1.5724014, -1.5753566, 1.9448609, 0.2681165, -1.3689737, 1.1874214, -1.3009815]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[3,8] input) => (float8e4m3fn[?,?] output) { output = Cast<to=17>(input) }')
expected = np.array([[0.625, 1.625, -0.5625, 1, 0.75, 0.625, -0.75, -0.5625], [-0.875, -0.75, -0.5625, -1.25, 1, 1.125, -0.28125, -0.5625], [1.625, -1.625, -1.625, 2, 0.28125, -1.375, 1.125, -1.25]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"input": input}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("output")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=17, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e4m3fn" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
