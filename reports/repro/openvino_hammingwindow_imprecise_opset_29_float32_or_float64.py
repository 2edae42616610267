# HammingWindow on openvino 2026.5.1: imprecise whenever opset == 29 and output_datatype in ['float32', 'float64']
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

size = np.array(2, "int32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case () => (double[?] output) { output = HammingWindow<output_datatype=11>(size) }')
model.graph.initializer.extend([from_array(size, "size")])
expected = np.array([0.08000001311302185, 1.0000000298023224])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.4e-06, equal_nan=True)
sys.exit(0 if right else 1)
