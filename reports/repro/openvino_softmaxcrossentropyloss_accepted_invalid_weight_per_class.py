# SoftmaxCrossEntropyLoss on openvino 2026.5.1: accepts an invalid node: invalid == 'weight_per_class'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

scores = np.array([[1]], "float32")
labels = np.array([0], "int64")
weights = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1] scores, int64[1] labels, float[2] weights) => (float[?,?] output) { output = SoftmaxCrossEntropyLoss(scores, labels, weights) }')
print('expected: an error, as the node breaks weight_per_class', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"scores": scores, "labels": labels, "weights": weights}
    actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
