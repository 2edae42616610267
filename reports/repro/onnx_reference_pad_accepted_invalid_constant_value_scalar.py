# Pad on onnx-reference 1.24.0: accepts an invalid node: invalid == 'constant_value_scalar'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

data = np.array([1], "float32")
pads = np.array([0, 0], "int64")
constant_value = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] data) => (float[?] output) { output = Pad(data, pads, constant_value) }')
model.graph.initializer.extend([from_array(pads, "pads"), from_array(constant_value, "constant_value")])
print('expected: an error, as the node breaks constant_value_scalar', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"data": data})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
