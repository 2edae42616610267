# SoftmaxCrossEntropyLoss on openvino 2026.5.1: accepts an invalid node: invalid == 'reduction_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

scores = np.array([[1]], "float32")
labels = np.array([0], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1] scores, int64[1] labels) => (float[?,?] output) { output = SoftmaxCrossEntropyLoss<reduction="average">(scores, labels) }')
print('expected: an error, as the node breaks reduction_known', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"scores": scores, "labels": labels}
    actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["output"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
