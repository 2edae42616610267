# SoftmaxCrossEntropyLoss on onnx-reference 1.24.0: accepts an invalid node: invalid == 'weight_per_class'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

scores = np.array([[1]], "float32")
labels = np.array([0], "int64")
weights = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1] scores, int64[1] labels, float[2] weights) => (float[?,?] output) { output = SoftmaxCrossEntropyLoss(scores, labels, weights) }')
print('expected: an error, as the node breaks weight_per_class', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"scores": scores, "labels": labels, "weights": weights})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
