# Resize on onnx-reference 1.24.0: wrong values when dtype in ['int64', 'uint64'] and mode == 'nearest'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([-6750776133578484812], "int64")
scales = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (int64[1] X) => (int64[?] Y) { Y = Resize(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([-6750776133578484812])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
