# GatherElements on openvino 2026.5.1: refused whenever partial
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,outer,1] data, int32[1,1,1] indices) => (float[?,?,?] output) { output = GatherElements<axis=-1>(data, indices) }')
expected = np.array([[[-1.2970738410949707]]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
# run 1 of 2 with outer=1
data = np.array([[[-1.4445562]]], "float32")
indices = np.array([[[0]]], "int32")
feeds = {"data": data, "indices": indices}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
# run 2 of 2 with outer=2
data = np.array([[[-1.2970738], [-0.8136548]]], "float32")
indices = np.array([[[0]]], "int32")
feeds = {"data": data, "indices": indices}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
