# OneHot on onnx-reference 1.24.0: accepts an invalid node: invalid == 'axis_in_range'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

indices = np.zeros((0,), "float32")
depth = np.array(4, "int64")
values = np.array([0, 0], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[0] indices) => (float[?] output) { output = OneHot<axis=3>(indices, depth, values) }')
model.graph.initializer.extend([from_array(depth, "depth"), from_array(values, "values")])
print('expected: an error, as the node breaks axis_in_range', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"indices": indices})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
