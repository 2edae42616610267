# SoftmaxCrossEntropyLoss on openvino 2026.5.1: imprecise whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

scores = np.array([[1, 2]], "float64")
labels = np.array([0], "int32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (double[1,2] scores, int32[1] labels) => (double output) { output = SoftmaxCrossEntropyLoss(scores, labels) }')
expected = np.array(1.313261687518223)
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"scores": scores, "labels": labels}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.8e-14, equal_nan=True)
sys.exit(0 if right else 1)
