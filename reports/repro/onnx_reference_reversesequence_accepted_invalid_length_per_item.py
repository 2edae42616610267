# ReverseSequence on onnx-reference 1.24.0: accepts an invalid node: invalid == 'length_per_item'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

input = np.array([[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]], "float32")
sequence_lens = np.array([1, 2], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[4,3] input) => (float[?,?] Y) { Y = ReverseSequence(input, sequence_lens) }')
model.graph.initializer.extend([from_array(sequence_lens, "sequence_lens")])
print('expected: an error, as the node breaks length_per_item', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
