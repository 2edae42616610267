# MaxPool on onnx-reference 1.24.0: refused whenever dtype == 'int8' and rank == 2 and not strided and not has_dilations
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[[1]]]], "int8")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int8[1,1,1,1] X) => (int8[?,?,?,?] Y) { Y = MaxPool<kernel_shape=[1, 1]>(X) }')
expected = np.array([[[[1]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
