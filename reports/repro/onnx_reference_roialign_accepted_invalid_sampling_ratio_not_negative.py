# RoiAlign on onnx-reference 1.24.0: accepts an invalid node: invalid == 'sampling_ratio_not_negative'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14, 15, 16], [17, 18, 19, 20, 21, 22, 23, 24], [25, 26, 27, 28, 29, 30, 31, 32], [33, 34, 35, 36, 37, 38, 39, 40], [41, 42, 43, 44, 45, 46, 47, 48]], [[49, 50, 51, 52, 53, 54, 55, 56], [57, 58, 59, 60, 61, 62, 63, 64], [65, 66, 67, 68, 69, 70, 71, 72], [73, 74, 75, 76, 77, 78, 79, 80], [81, 82, 83, 84, 85, 86, 87, 88], [89, 90, 91, 92, 93, 94, 95, 96]]]], "float32")
rois = np.zeros((0, 4), "float32")
batch_indices = np.zeros((0,), "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,6,8] X, float[0,4] rois, int64[0] batch_indices) => (float[?,?,?,?] Y) { Y = RoiAlign<sampling_ratio=-1>(X, rois, batch_indices) }')
print('expected: an error, as the node breaks sampling_ratio_not_negative', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "rois": rois, "batch_indices": batch_indices})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
