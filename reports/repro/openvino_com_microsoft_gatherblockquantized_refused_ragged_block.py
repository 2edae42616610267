# com.microsoft.GatherBlockQuantized on openvino 2026.5.1: refused whenever ragged_block
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

data = np.array([[124]], "uint8")
indices = np.array([[0]], "int64")
scales = np.array([[0.8559357]], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>'
    'case (int64[1,1] indices) => (float[?,?,?] output) { output = com.microsoft.GatherBlockQuantized(data, indices, scales) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(scales, "scales")])
expected = np.array([[[3.423742771, -0.8559356928]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"indices": indices}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
