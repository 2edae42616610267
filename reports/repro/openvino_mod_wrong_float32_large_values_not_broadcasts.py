# Mod on openvino 2026.5.1: wrong values on some inputs when dtype == 'float32' and large_values and not broadcasts
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

A = np.array([[-8.5070587e+37], [3.4028235e+38]], "float32")
B = np.array([[1.90178], [0.47700346]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,1] A) => (float[?,?] C) { C = Mod<fmod=1>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[-0.2352749109], [0.3499352932]], [[1.666505098], [-0.127068162]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"A": A}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["C"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(1.3e+32, 1e300), True) | np.isinf(1.3e+32)).any(0).all()
sys.exit(0 if right else 1)
