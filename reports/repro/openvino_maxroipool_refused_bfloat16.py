# MaxRoiPool on openvino 2026.5.1: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[83, 93, 32, -80, 34, -91, 48, 47], [-8, -66, 81, 27, 21, -95, -12, 39], [-46, -15, -84, 9, 30, 76, -28, 29], [-70, 22, 31, -38, -94, -62, 23, 40], [78, -63, -51, 3, 64, 10, -5, -77], [-89, -73, 20, 37, -54, 49, -57, -25]], [[-16, -26, -42, -68, 96, 87, -17, 11], [-60, -90, 88, -92, -4, -6, 24, 45], [41, 75, 74, 59, -33, 18, 52, 69], [-67, -1, -35, -85, 19, 79, -65, -72], [-86, -82, -13, 2, 14, -43, 50, 61], [36, 56, 7, -71, -58, -55, -44, -53]]]], "bfloat16")
rois = np.array([[0, 2, 2, 2, 2]], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 22]>'
    'case (bfloat16[1,2,6,8] X, bfloat16[1,5] rois) => (bfloat16[?,?,?,?] Y) { Y = MaxRoiPool<pooled_shape=[1, 1]>(X, rois) }')
expected = np.array([[[[-84]], [[74]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds, request = {"X": X, "rois": rois}, compiled.create_infer_request()
for port in compiled.inputs:
    request.get_tensor(port).data.reshape(-1).view("uint8")[:] = np.frombuffer(onnx.numpy_helper.from_array(feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))]).raw_data, "uint8")
request.infer()
y = request.get_tensor("Y")
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=list(y.shape), data_type=16, raw_data=y.data.tobytes()))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
