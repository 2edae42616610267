# Resize on onnx-reference 1.24.0: refused whenever dtype == 'bool'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([True], "bool")
scales = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (bool[1] X) => (bool[?] Y) { Y = Resize(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([True])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
