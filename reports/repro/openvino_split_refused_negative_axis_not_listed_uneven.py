# Split on openvino 2026.5.1: refused whenever negative_axis and not listed and uneven
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

input = np.array([1, 2, 3], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[3] input) => (float[?] outputs_0, float[?] outputs_1) { outputs_0, outputs_1 = Split<axis=-1, num_outputs=2>(input) }')
expected = np.array([1, 2])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"input": input}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["outputs_0"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
