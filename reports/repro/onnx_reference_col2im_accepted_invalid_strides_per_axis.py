# Col2Im on onnx-reference 1.24.0: accepts an invalid node: invalid == 'strides_per_axis'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

input = np.array([[[1]]], "float32")
image_shape = np.array([1, 1], "int64")
block_shape = np.array([1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,1] input) => (float[?,?,?] output) { output = Col2Im<strides=[1, 1, 1]>(input, image_shape, block_shape) }')
model.graph.initializer.extend([from_array(image_shape, "image_shape"), from_array(block_shape, "block_shape")])
print('expected: an error, as the node breaks strides_per_axis', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
