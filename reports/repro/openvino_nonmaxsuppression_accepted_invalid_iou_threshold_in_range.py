# NonMaxSuppression on openvino 2026.5.1: accepts an invalid node: invalid == 'iou_threshold_in_range'
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

boxes = np.zeros((0, 6, 4), "float32")
scores = np.zeros((0, 1, 6), "float32")
iou_threshold = np.array([1.5], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[0,6,4] boxes, float[0,1,6] scores) => (int64[?,?,?] selected_indices) { selected_indices = NonMaxSuppression(boxes, scores, , iou_threshold) }')
model.graph.initializer.extend([from_array(iou_threshold, "iou_threshold")])
print('expected: an error, as the node breaks iou_threshold_in_range', flush=True)
try:
    core = openvino.Core()
    compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
    feeds = {"boxes": boxes, "scores": scores}
    actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["selected_indices"]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
