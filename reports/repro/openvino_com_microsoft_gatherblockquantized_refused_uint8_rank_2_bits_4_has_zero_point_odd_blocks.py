# com.microsoft.GatherBlockQuantized on openvino 2026.5.1: refused whenever dtype == 'uint8' and rank == 2 and bits == 4 and has_zero_point and odd_blocks
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([[166, 225, 46, 149, 67, 203, 78, 143, 211, 94, 71, 149, 34, 101, 2, 235]], "uint8")
indices = np.array([[0]], "int64")
scales = np.array([[0.197285]], "float32")
zero_points = np.array([[91]], "uint8")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>'
    'case (int64[1,1] indices) => (float[?,?,?] output) { output = com.microsoft.GatherBlockQuantized<block_size=32>(data, indices, scales, zero_points) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(scales, "scales"), from_array(zero_points, "zero_points")])
expected = np.array([[[-0.9864249825, -0.1972849965, -1.972849965, 0.5918549895, 0.5918549895, -1.775564969, -1.183709979, -0.394569993, -1.578279972, -1.380994976, 0, 0.1972849965, 0.5918549895, -1.380994976, 0.789139986, -0.5918549895, -1.578279972, 0.394569993, 0.5918549895, -1.183709979, -0.789139986, -1.380994976, -1.183709979, -0.394569993, -1.775564969, -1.775564969, -1.183709979, -0.9864249825, -1.775564969, -2.170134962, 0, 0.5918549895]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"indices": indices}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
