# Resize on openvino 2026.5.1: imprecise on some inputs when float32_misses
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[[-51, -49, -50, 35, -17, 19, -32, 37, -16, -24, -30, -22, -2, -7], [44, -26, 8, -13, 53, 52, -46, -39, 33, 9, 18, -55, 42, -29]], [[25, -27, -54, 41, 34, -15, 21, -28, -10, 36, -43, -12, 40, -47], [4, 20, 3, 48, 6, -11, -1, 31, 38, -23, -14, 5, -56, -45]]]], "float32")
sizes = np.array([1, 2, 4, 19], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,2,2,14] X) => (float[?,?,?,?] Y) { Y = Resize(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([[[[-51, -49, -49, -50, 35, -17, -17, 19, -32, -32, 37, -16, -24, -24, -30, -22, -2, -2, -7], [-51, -49, -49, -50, 35, -17, -17, 19, -32, -32, 37, -16, -24, -24, -30, -22, -2, -2, -7], [44, -26, -26, 8, -13, 53, 53, 52, -46, -46, -39, 33, 9, 9, 18, -55, 42, 42, -29], [44, -26, -26, 8, -13, 53, 53, 52, -46, -46, -39, 33, 9, 9, 18, -55, 42, 42, -29]], [[25, -27, -27, -54, 41, 34, 34, -15, 21, 21, -28, -10, 36, 36, -43, -12, 40, 40, -47], [25, -27, -27, -54, 41, 34, 34, -15, 21, 21, -28, -10, 36, 36, -43, -12, 40, 40, -47], [4, 20, 20, 3, 48, 6, 6, -11, -1, -1, 31, 38, -23, -23, -14, 5, -56, -56, -45], [4, 20, 20, 3, 48, 6, 6, -11, -1, -1, 31, 38, -23, -23, -14, 5, -56, -56, -45]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
