# NonMaxSuppression on onnx-reference 1.24.0: accepts an invalid node: invalid == 'box_format_known'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

boxes = np.zeros((0, 6, 4), "float32")
scores = np.zeros((0, 1, 6), "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[0,6,4] boxes, float[0,1,6] scores) => (int64[?,?,?] selected_indices) { selected_indices = NonMaxSuppression<center_point_box=2>(boxes, scores) }')
print('expected: an error, as the node breaks box_format_known', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"boxes": boxes, "scores": scores})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
