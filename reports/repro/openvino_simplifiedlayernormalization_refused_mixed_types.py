# SimplifiedLayerNormalization on openvino 2026.5.1: refused whenever mixed_types
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

X = np.array([1], "float32")
scale = np.array([1], "float16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1] X) => (float16[?] Y) { Y = SimplifiedLayerNormalization<axis=-1, epsilon=9.999999747378752e-06, stash_type=1>(X, scale) }')
model.graph.initializer.extend([from_array(scale, "scale")])
expected = np.array([0.999995])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.017, equal_nan=True)
sys.exit(0 if right else 1)
