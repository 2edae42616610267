# NonMaxSuppression on openvino 2026.5.1: wrong shape whenever at_iou_threshold
# Exits with 0 once this is fixed. Needs numpy, onnx and openvino.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1")
sys.modules["openvino.tools.ovc"] = None  # Its converter sends telemetry.
import openvino

boxes = np.array([[[0, 0, 2, 2], [0, 0, 2, 1], [0.25, 0.25, 2.25, 2.5], [4, 4, 5, 6], [4, 5.5, 5, 7.5], [1.5, 1.5, 4.5, 4.5]]], "float32")
scores = np.array([[[0.875, 0.75, 0.625, 0.5, 0.125, -0.125]]], "float32")
max_output_boxes_per_class = np.array([5], "int64")
iou_threshold = np.array([0.5], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,6,4] boxes, float[1,1,6] scores) => (int64[?,?] selected_indices) { selected_indices = NonMaxSuppression(boxes, scores, max_output_boxes_per_class, iou_threshold) }')
model.graph.initializer.extend([from_array(max_output_boxes_per_class, "max_output_boxes_per_class"), from_array(iou_threshold, "iou_threshold")])
expected = np.array([[0, 0, 0], [0, 0, 1], [0, 0, 3], [0, 0, 4], [0, 0, 5]])
print("expected:", expected.tolist(), flush=True)
core = openvino.Core()
core.set_property("CPU", {"INFERENCE_NUM_THREADS": 2, "ENABLE_HYPER_THREADING": True})
compiled = core.compile_model(core.read_model(model.SerializeToString()), 'CPU', {"INFERENCE_PRECISION_HINT": 'f32'})
feeds = {"boxes": boxes, "scores": scores}
actual = compiled({port: feeds[min(port.names & feeds.keys(), default=next(iter(feeds)))] for port in compiled.inputs})["selected_indices"]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
