# Resize on onnx-reference 1.24.0: wrong values on some inputs when coordinate_transformation_mode == 'half_pixel_symmetric' and nearest_mode != 'ceil' and keep_aspect_ratio_policy == 'stretch' and fractional_size and shrinks
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[1], [2], [3], [4], [5], [6], [7]], "float32")
scales = np.array([0.5, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[7,1] X) => (float[?,?] Y) { Y = Resize<coordinate_transformation_mode="half_pixel_symmetric">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[2, 2], [4, 4], [6, 6]]), 0),
    'resize_scale=size_ratio': (np.array([[2, 2], [4, 4], [7, 7]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
