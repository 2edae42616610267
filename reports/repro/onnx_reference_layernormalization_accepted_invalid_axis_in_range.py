# LayerNormalization on onnx-reference 1.24.0: accepts an invalid node: invalid == 'axis_in_range'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([1], "float32")
Scale = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1] X) => (float[?] Y) { Y = LayerNormalization<axis=7>(X, Scale) }')
model.graph.initializer.extend([from_array(Scale, "Scale")])
print('expected: an error, as the node breaks axis_in_range', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
