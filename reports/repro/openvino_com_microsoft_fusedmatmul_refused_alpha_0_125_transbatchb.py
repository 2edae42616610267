# com.microsoft.FusedMatMul on openvino 2026.5.1: refused whenever alpha == 0.125 and transBatchB
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,terms] A, float[terms,1,1] B) => (float[?,?,?] Y) { Y = com.microsoft.FusedMatMul<alpha=0.125, transBatchB=1>(A, B) }')
expected = np.array([[[-0.05362269527]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
# run 1 of 2 with terms=1
A = np.array([[[-0.87075263]]], "float32")
B = np.array([[[-0.6196108]]], "float32")
feeds = {"A": A, "B": B}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
# run 2 of 2 with terms=2
A = np.array([[[-1.280708, -1.9041432]]], "float32")
B = np.array([[[-1.3915914]], [[1.1612592]]], "float32")
feeds = {"A": A, "B": B}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["Y"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.5e-07, equal_nan=True)
sys.exit(0 if right else 1)
