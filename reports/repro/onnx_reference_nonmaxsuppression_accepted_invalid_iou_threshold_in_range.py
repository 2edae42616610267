# NonMaxSuppression on onnx-reference 1.24.0: accepts an invalid node: invalid == 'iou_threshold_in_range'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

boxes = np.zeros((0, 6, 4), "float32")
scores = np.zeros((0, 1, 6), "float32")
iou_threshold = np.array([1.5], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[0,6,4] boxes, float[0,1,6] scores) => (int64[?,?,?] selected_indices) { selected_indices = NonMaxSuppression(boxes, scores, , iou_threshold) }')
model.graph.initializer.extend([from_array(iou_threshold, "iou_threshold")])
print('expected: an error, as the node breaks iou_threshold_in_range', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"boxes": boxes, "scores": scores})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
