# TensorScatter on openvino 2026.5.1: wrong values whenever dtype in ['float64', 'int64', 'uint64']
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

past_cache = np.array([[[[5729855758173416788], [-7331242810269523961], [511221450813334739], [2530260774795679489], [21970780674688464]]], [[[-8177274212355291031], [-2180348594408201583], [6846528874469580534], [-5187849077935402612], [-8555353692293002058]]]], "int64")
update = np.array([[[[-5444002094712762722]]], [[[7855264738974515144]]]], "int64")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (int64[2,1,5,1] past_cache, int64[2,1,1,1] update) => (int64[?,?,?,?] present_cache) { present_cache = TensorScatter(past_cache, update) }')
expected = np.array([[[[-5444002094712762722], [-7331242810269523961], [511221450813334739], [2530260774795679489], [21970780674688464]]], [[[7855264738974515144], [-2180348594408201583], [6846528874469580534], [-5187849077935402612], [-8555353692293002058]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"past_cache": past_cache, "update": update}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["present_cache"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
