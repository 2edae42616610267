# MatMul on openvino 2026.5.1: refused with open sizes in the model, when rank == 2 and stacks_broadcast and constant_right
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

A = np.array([[-1.2730612, 0.35626942, -0.29711187, 0.45392606]], "float32")
B = np.array([[[-1.6354138, 0.4718268, 0.63046825, -1.6744722, -0.85758823], [1.7028111, -1.9946146, 1.5629954, -1.4883019, -1.5562723], [-0.9046557, 1.4774997, 1.6988705, -1.9019736, -1.5329661], [-0.3417852, -0.96174306, -1.4331796, -1.9426945, 0.9244939]], [[-1.1346028, 1.7376943, 0.8969547, -1.8688288, 1.6661589], [-0.9548644, 0.5823723, -1.0394078, 1.6549985, 1.1216311], [0.59279776, -1.8700594, 1.9371108, -0.6559447, -1.2327275], [1.7076833, -1.6731415, 1.5776131, -0.51344013, -1.3318696]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[rows,4] A) => (float[?,?,?] Y) { Y = MatMul(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[[2.802280009, -2.186827484, -1.401089336, 1.284728346, 1.412424357]], [[1.703264463, -2.208575304, -1.371606342, 2.930583791, -1.959831655]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"A": A}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2e-06, equal_nan=True)
sys.exit(0 if right else 1)
