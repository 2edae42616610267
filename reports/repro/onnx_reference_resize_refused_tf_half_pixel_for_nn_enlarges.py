# Resize on onnx-reference 1.24.0: refused whenever coordinate_transformation_mode == 'tf_half_pixel_for_nn' and enlarges
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([1], "float32")
roi = np.zeros((0,), "float32")
scales = np.array([1.25], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] X) => (float[?] Y) { Y = Resize<coordinate_transformation_mode="tf_half_pixel_for_nn">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
