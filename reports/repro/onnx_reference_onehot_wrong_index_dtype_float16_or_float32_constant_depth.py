# OneHot on onnx-reference 1.24.0: wrong values on some inputs when index_dtype in ['float16', 'float32'] and constant_depth
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

indices = np.array([0.9], "float32")
depth = np.array(4, "float32")
values = np.array([0, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] indices) => (float[?,?] output) { output = OneHot(indices, depth, values) }')
model.graph.initializer.extend([from_array(depth, "depth"), from_array(values, "values")])
expected = np.array([[1, 0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"indices": indices})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
