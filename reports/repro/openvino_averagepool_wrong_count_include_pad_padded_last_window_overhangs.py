# AveragePool on openvino 2026.5.1: wrong values whenever count_include_pad and padded and last_window_overhangs
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

# Here the engine takes one reading of the ONNX text,
X = np.array([[[1, 2, 3]]], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 22]>'
    'case (float[1,1,3] X) => (float[?,?,?] Y) { Y = AveragePool<ceil_mode=1, count_include_pad=1, kernel_shape=[3], pads=[0, 1], strides=[2]>(X) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'excluded': (np.array([[[2, 1.5]]]), 8.5e-07),
    'counted': (np.array([[[2, 1]]]), 8.5e-07),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}

# and here another. It must keep to one.
X = np.array([[[1, 2, 3]]], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 22]>'
    'case (float[1,1,3] X) => (float[?,?,?] Y) { Y = AveragePool<ceil_mode=1, count_include_pad=1, kernel_shape=[2], strides=[2]>(X) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'excluded': (np.array([[[1.5, 3]]]), 1.1e-06),
    'counted': (np.array([[[1.5, 1.5]]]), 5.5e-07),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"X": X}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting &= {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
