# Tile on onnx-reference 1.24.0: accepts an invalid node: invalid == 'repeats_per_axis'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

input = np.array(1, "float32")
repeats = np.array([2, 2], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float input) => (float output) { output = Tile(input, repeats) }')
model.graph.initializer.extend([from_array(repeats, "repeats")])
print('expected: an error, as the node breaks repeats_per_axis', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
