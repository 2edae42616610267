# Conv on openvino 2026.5.1: wrong values on some inputs when not strided and pad_reaches_kernel and not grouped and one_to_one
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

X = np.array([[[[-1]]]], "float32")
W = np.array([[[[-1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1,1] X) => (float[?,?,?,?] Y) { Y = Conv<pads=[0, 2, 0, 0]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = np.array([[[[0, 0, 1]]]])
atol = np.array([[[[5.7e-45, 5.7e-45, 3.1e-07]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
