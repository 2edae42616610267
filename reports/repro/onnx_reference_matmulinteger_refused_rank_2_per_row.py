# MatMulInteger on onnx-reference 1.24.0: refused whenever rank == 2 and per_row
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

A = np.array([[1, 2, 3], [4, 5, 6]], "int8")
B = np.array([[1], [2], [3]], "uint8")
a_zero_point = np.array([-5, -2], "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[2,3] A) => (int32[?,?] Y) { Y = MatMulInteger(A, B, a_zero_point) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(a_zero_point, "a_zero_point")])
expected = np.array([[44], [44]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"A": A})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
