# Slice on onnx-reference 1.24.0: wrong shape whenever negative_end and starts_before_first
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

data = np.array([1, 2, 3, 4, 5], "float32")
starts = np.array([-6], "int32")
ends = np.array([-6], "int32")
steps = np.array([-1], "int32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[5] data) => (float[?] output) { output = Slice(data, starts, ends, , steps) }')
model.graph.initializer.extend([from_array(starts, "starts"), from_array(ends, "ends"), from_array(steps, "steps")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"data": data})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
