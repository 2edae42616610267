# Resize on onnx-reference 1.24.0: accepts an invalid node: invalid == 'scales_or_sizes'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([1], "float32")
scales = np.array([1], "float32")
sizes = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1] X) => (float[?] Y) { Y = Resize(X, , scales, sizes) }')
model.graph.initializer.extend([from_array(scales, "scales"), from_array(sizes, "sizes")])
print('expected: an error, as the node breaks scales_or_sizes', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
