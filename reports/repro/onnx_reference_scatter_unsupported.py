# Scatter on onnx-reference 1.24.0: the operator is missing
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

data = np.array([1], "float32")
indices = np.array([0], "int64")
updates = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 4, opset_import: ["" : 9]>'
    'case (float[1] data, float[1] updates) => (float[?] output) { output = Scatter(data, indices, updates) }')
model.graph.initializer.extend([from_array(indices, "indices")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"data": data, "updates": updates})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
