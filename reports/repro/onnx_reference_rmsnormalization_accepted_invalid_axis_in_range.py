# RMSNormalization on onnx-reference 1.24.0: accepts an invalid node: invalid == 'axis_in_range'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([1], "float32")
scale = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1] X) => (float[?] Y) { Y = RMSNormalization<axis=7>(X, scale) }')
model.graph.initializer.extend([from_array(scale, "scale")])
print('expected: an error, as the node breaks axis_in_range', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
