# Einsum on openvino 2026.5.1: refused on some inputs when equation == '...jac,...ja->aj...c'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

Inputs_0 = np.array([[[[[1, 2, 3, 4], [5, 6, 7, 8]]], [[[9, 10, 11, 12], [13, 14, 15, 16]]], [[[17, 18, 19, 20], [21, 22, 23, 24]]]]], "float32")
Inputs_1 = np.array([[[[1, 2]], [[3, 4]], [[5, 6]]], [[[7, 8]], [[9, 10]], [[11, 12]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,3,1,2,4] Inputs_0) => (float[?,?,?,?,?] Output) { Output = Einsum<equation="...jac,...ja->aj...c">(Inputs_0, Inputs_1) }')
model.graph.initializer.extend([from_array(Inputs_1, "Inputs_1")])
expected = np.array([[[[[1, 2, 3, 4], [27, 30, 33, 36], [85, 90, 95, 100]], [[7, 14, 21, 28], [81, 90, 99, 108], [187, 198, 209, 220]]]], [[[[10, 12, 14, 16], [52, 56, 60, 64], [126, 132, 138, 144]], [[40, 48, 56, 64], [130, 140, 150, 160], [252, 264, 276, 288]]]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"Inputs_0": Inputs_0}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8.7e-05, equal_nan=True)
sys.exit(0 if right else 1)
