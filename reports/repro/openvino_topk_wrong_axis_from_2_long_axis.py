# TopK on openvino 2026.5.1: wrong values on some inputs when axis >= -2 and long_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[[30, -14, -17, 35, 107, 87, 37, 73, 57, 16, -2, -44, -34, 41, 110, 92, 5, -67, 12, -43, 42, -50, -1, -28, 96, 47, 104, -71, -2], [-59, 31, -37, 90, 26, -6, 22, -9, -70, 27, 21, 13, 40, 33, 76, 38, -41, -45, 81, 48, -29, 97, -100, 14, -19, 27, 109, 111, -25]], [[43, 13, 54, -51, 102, 24, 47, -116, -89, -26, -12, 103, 20, 88, 114, 7, -85, -32, -64, -11, 108, 36, 40, -24, 51, 55, 8, -28, -75], [6, -91, 98, 34, 66, -79, 52, -65, 105, 19, -115, 31, 4, -84, -18, 94, 17, -42, 39, 29, -83, -25, -16, -95, -72, 113, 8, 119, 15]], [[15, -38, -36, 18, 20, -7, 53, 118, -1, 60, 117, -4, -61, 5, -68, 35, -78, 50, -45, -106, 56, -74, -21, -77, 93, 46, -3, 112, -10], [-49, -62, 33, -49, 101, 69, 54, 9, -10, -44, -63, 58, 86, -23, 48, -23, 99, 82, 46, 30, 52, -80, 39, -22, -53, 120, 32, 11, -3]]], "float32")
K = np.array([15], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3,2,29] X) => (float[?,?,?] Values, int64[?,?,?] Indices) { Values, Indices = TopK(X, K) }')
model.graph.initializer.extend([from_array(K, "K")])
expected = np.array([[[14, 4, 26, 24, 15, 5, 7, 8, 25, 20, 13, 6, 3, 0, 9], [27, 26, 21, 3, 18, 14, 19, 12, 15, 13, 1, 9, 25, 4, 6]], [[14, 20, 11, 4, 13, 25, 2, 24, 6, 0, 22, 21, 5, 12, 1], [27, 25, 8, 2, 15, 4, 6, 18, 3, 11, 19, 9, 16, 28, 26]], [[7, 10, 27, 24, 9, 20, 6, 17, 25, 15, 4, 3, 0, 13, 8], [25, 4, 16, 12, 17, 5, 11, 6, 20, 14, 18, 22, 2, 26, 19]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Indices"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
