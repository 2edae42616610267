# Resize on openvino 2026.5.1: wrong values whenever coordinate_transformation_mode == 'pytorch_half_pixel' and exclude_outside and mode == 'cubic' and on_tie and has_axes
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([[-7, 14, -4, 9], [15, -7, 13, 12], [-7, 12, 4, 4], [-4, -7, -12, 3]], "float32")
scales = np.array([0.25, 0.5], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[4,4] X) => (float[?,?] Y) { Y = Resize<axes=[1, 0], coordinate_transformation_mode="pytorch_half_pixel", exclude_outside=1, mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([[4.942857143], [-7.257142857]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00031, equal_nan=True)
sys.exit(0 if right else 1)
