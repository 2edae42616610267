# Resize on onnx-reference 1.24.0: refused whenever opset == 10
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[[-11, -4, 3, 10, 17], [-6, 1, 8, 15, -8], [-1, 6, 13, -10, -3]], [[4, 11, 18, -5, 2], [9, 16, -7, 0, 7], [14, -9, -2, 5, 12]]]], "float32")
scales = np.array([1, 1, 2, 3], "float32")
model = onnx.parser.parse_model('<ir_version: 5, opset_import: ["" : 10]>'
    'case () => (float[?,?,?,?] Y) { Y = Resize(X, scales) }')
model.graph.initializer.extend([from_array(X, "X"), from_array(scales, "scales")])
expected = np.array([[[[-11, -11, -11, -4, -4, -4, 3, 3, 3, 10, 10, 10, 17, 17, 17], [-11, -11, -11, -4, -4, -4, 3, 3, 3, 10, 10, 10, 17, 17, 17], [-6, -6, -6, 1, 1, 1, 8, 8, 8, 15, 15, 15, -8, -8, -8], [-6, -6, -6, 1, 1, 1, 8, 8, 8, 15, 15, 15, -8, -8, -8], [-1, -1, -1, 6, 6, 6, 13, 13, 13, -10, -10, -10, -3, -3, -3], [-1, -1, -1, 6, 6, 6, 13, 13, 13, -10, -10, -10, -3, -3, -3]], [[4, 4, 4, 11, 11, 11, 18, 18, 18, -5, -5, -5, 2, 2, 2], [4, 4, 4, 11, 11, 11, 18, 18, 18, -5, -5, -5, 2, 2, 2], [9, 9, 9, 16, 16, 16, -7, -7, -7, 0, 0, 0, 7, 7, 7], [9, 9, 9, 16, 16, 16, -7, -7, -7, 0, 0, 0, 7, 7, 7], [14, 14, 14, -9, -9, -9, -2, -2, -2, 5, 5, 5, 12, 12, 12], [14, 14, 14, -9, -9, -9, -2, -2, -2, 5, 5, 5, 12, 12, 12]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
