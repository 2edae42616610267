# MaxPool on onnx-reference 1.24.0: wrong values on some inputs when opset == 12 and pad_shortfall in [1, 4]
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

# Here the engine takes one reading of the ONNX text,
X = np.array([[[1, 2]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1,2] X) => (float[?,?,?] Y) { Y = MaxPool<auto_pad="SAME_UPPER", kernel_shape=[1], strides=[2]>(X) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'clamped': (np.array([[[1]]]), 0),
    'cropped': (np.array([[[1]]]), 0),
    'cropped_floor': (np.array([[[2]]]), 0),
    'cropped_toward_zero': (np.array([[[1]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}

# and here another. It must keep to one.
X = np.array([[[1, 2, 3, 4, 5]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1,5] X) => (float[?,?,?] Y) { Y = MaxPool<auto_pad="SAME_LOWER", kernel_shape=[2], strides=[5]>(X) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'clamped': (np.array([[[2]]]), 0),
    'cropped': (np.array([[[4]]]), 0),
    'cropped_floor': (np.array([[[3]]]), 0),
    'cropped_toward_zero': (np.array([[[3]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting &= {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
